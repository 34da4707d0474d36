name: Battle Axe
type: weapon
icon: battle-axe
description: |
  A heavy head on a long haft, which makes itself felt through armour.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 1d10+4, good: 2d10+2, excellent: 3d10, feat: 4d10 }
