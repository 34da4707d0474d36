name: Hunting Rifle
type: weapon
icon: lee-enfield
description: |
  A bolt-action rifle for one careful shot from far away.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: firearms
  ranged: true
  damage: { basic: 2d10+6, good: 3d10+6, excellent: 4d10+6, feat: 6d10 }
