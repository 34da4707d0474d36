name: Gambeson
type: armour
icon: leather-vest
description: |
  Many layers of quilted linen. It takes 4 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 4
