name: Heavy Kevlar Jacket
type: armour
icon: kevlar-vest
description: |
  Bulky body armour. The GM may set a penalty for sneaking in it. It takes 20 off the damage of each attack.
system:
  rating: 20
