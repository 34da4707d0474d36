name: Sword
type: weapon
icon: broadsword
description: |
  A one-handed blade: gladius, jian, sabre or arming sword.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d10+2, good: 2d10, excellent: 2d10+5, feat: 3d10+3 }
