name: Pistol
type: weapon
icon: pistol-gun
description: |
  A modern sidearm, easily hidden and meant for short range.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: firearms
  ranged: true
  damage: { basic: 2d10, good: 2d10+4, excellent: 3d10, feat: 4d10 }
