name: Club
type: weapon
icon: wood-club
description: |
  A cudgel, a baton, a bat or a chair leg.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d6+1, good: 1d10+1, excellent: 2d6+2, feat: 2d10 }
