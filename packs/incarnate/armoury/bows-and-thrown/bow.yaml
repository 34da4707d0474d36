name: Bow
type: weapon
icon: bow-arrow
description: |
  The weapon of hunters and armies on nearly every continent.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: archery
  ranged: true
  damage: { basic: 1d10+3, good: 2d10, excellent: 2d10+5, feat: 3d10+3 }
