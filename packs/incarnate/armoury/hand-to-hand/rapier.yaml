name: Rapier
type: weapon
icon: fencer
description: |
  A slender thrusting sword that rewards precision over force.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d10, good: 1d10+5, excellent: 2d10+4, feat: 4d10 }
