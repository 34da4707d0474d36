name: Thrown Weapons
type: skill
icon: thrown-daggers
description: |
  Anything made to be hurled flies true from your hand, from a dart to a grenade. Make this check to attack with such a weapon, resisted by the target's Agility.
system:
  limit: agility
