name: Plate Armour
type: armour
icon: breastplate
description: |
  A full harness of fitted steel. It takes 12 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 12
