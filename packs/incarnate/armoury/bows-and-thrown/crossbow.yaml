name: Crossbow
type: weapon
icon: crossbow
description: |
  Harder hitting than a bow, but it must be reloaded after every shot.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: archery
  ranged: true
  damage: { basic: 2d10, good: 2d10+4, excellent: 3d10, feat: 4d10 }
