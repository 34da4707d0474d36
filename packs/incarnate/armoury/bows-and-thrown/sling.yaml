name: Sling
type: weapon
icon: sling
description: |
  A cord, a pouch and a stone: older than writing, and still dangerous.

  _House entry, scaled from the submachine gun and the assault rifle._
system:
  skill: thrown-weapons
  ranged: true
  damage: { basic: 1d6+1, good: 1d10+2, excellent: 2d10, feat: 2d10+5 }
