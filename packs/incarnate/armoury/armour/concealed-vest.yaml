name: Concealed Vest
type: armour
icon: kevlar
description: |
  Thin ballistic cloth that passes unseen under a shirt. It takes 7 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 7
