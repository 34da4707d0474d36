name: Melee
type: skill
icon: crossed-swords
description: |
  You fight at close quarters with a weapon in your hand, whether a blade, a club or a stun baton. Make this check to attack, resisted by the target's Agility, and apply your Strength modifier to the damage.
system:
  limit: agility
