name: Staff
type: weapon
icon: bo
description: |
  A traveller's stick, which draws no attention until it is needed.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d6, good: 1d10+1, excellent: 2d6+2, feat: 2d10 }
