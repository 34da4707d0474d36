name: Flintlock Pistol
type: weapon
icon: blunderbuss
description: |
  A duellist's single shot. Reloading takes about two rounds.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: firearms
  ranged: true
  damage: { basic: 1d10+4, good: 2d10+2, excellent: 3d10, feat: 4d10 }
