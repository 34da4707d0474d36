name: Combat Jacket
type: armour
icon: sleeveless-jacket
description: |
  A padded service jacket with light ballistic panels. It takes 10 off the damage of each attack.
system:
  rating: 10
