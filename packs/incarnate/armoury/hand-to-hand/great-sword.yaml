name: Great Sword
type: weapon
icon: two-handed-sword
description: |
  A two-handed blade, such as a claymore or an ōdachi.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: melee
  damage: { basic: 2d10, good: 2d10+4, excellent: 3d10+2, feat: 4d10+2 }
