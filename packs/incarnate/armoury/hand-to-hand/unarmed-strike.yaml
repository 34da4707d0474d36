name: Unarmed Strike
type: weapon
icon: punch
description: |
  Fists, feet, elbows and throws.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: martial-arts
  damage: { basic: 1d4, good: 1d6, excellent: 1d10, feat: 2d6+2 }
