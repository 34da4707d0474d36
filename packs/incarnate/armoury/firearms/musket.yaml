name: Musket
type: weapon
icon: musket
description: |
  A muzzle-loading long gun of the 17th to 19th centuries. Reloading takes about two rounds.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: firearms
  ranged: true
  damage: { basic: 2d10+3, good: 3d10, excellent: 4d10, feat: 5d10 }
