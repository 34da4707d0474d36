name: Javelin
type: weapon
icon: thrown-spear
description: |
  A light spear, balanced for throwing.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: thrown-weapons
  ranged: true
  damage: { basic: 1d10+2, good: 1d10+6, excellent: 2d10+3, feat: 3d10 }
