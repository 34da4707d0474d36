name: Shotgun
type: weapon
icon: sawed-off-shotgun
description: |
  Devastating across a room, and little use across a field.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: firearms
  ranged: true
  damage: { basic: 3d10, good: 4d10, excellent: 5d10, feat: 6d10 }
