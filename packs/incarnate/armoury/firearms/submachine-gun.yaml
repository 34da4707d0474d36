name: Submachine Gun
type: weapon
icon: mp5
description: |
  A compact automatic weapon that trades reach for handiness. The GM may set a penalty at range. An Excellent hit deals the damage of a Good one.
system:
  skill: firearms
  ranged: true
  damage: { basic: 3d10, good: 4d10, feat: 5d10 }
