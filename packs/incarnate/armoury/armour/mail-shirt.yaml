name: Mail Shirt
type: armour
icon: chain-mail
description: |
  Riveted iron rings over padding. It takes 7 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 7
