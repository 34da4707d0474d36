name: Spear
type: weapon
icon: barbed-spear
description: |
  The commonest weapon of war in history.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d10+1, good: 2d10, excellent: 2d10+4, feat: 3d10+2 }
