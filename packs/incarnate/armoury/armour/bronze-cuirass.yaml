name: Bronze Cuirass
type: armour
icon: chest-armor
description: |
  The breastplate of an ancient hero. It takes 8 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 8
