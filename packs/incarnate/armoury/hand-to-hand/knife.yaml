name: Knife
type: weapon
icon: bowie-knife
description: |
  Any short blade, from knapped flint to a kitchen knife.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d6, good: 1d10, excellent: 2d6+2, feat: 2d10+2 }
