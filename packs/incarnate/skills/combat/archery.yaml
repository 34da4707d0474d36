name: Archery
type: skill
icon: bow-arrow
description: |
  You shoot a bow or a crossbow, whether the target is a deer or an enemy. In a fight, make this check to attack, resisted by the target's Agility.
system:
  limit: agility
