name: Leather Armour
type: armour
icon: leather-armor
description: |
  Boiled hide, or a motorcyclist's jacket. It takes 3 off the damage of each attack.

  _House entry, scaled from the combat jacket and the heavy Kevlar jacket._
system:
  rating: 3
