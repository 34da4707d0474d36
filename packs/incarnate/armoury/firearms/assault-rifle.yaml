name: Assault Rifle
type: weapon
icon: ak47
description: |
  A soldier's automatic rifle, good at distances where smaller guns suffer. An Excellent hit deals the damage of a Good one.
system:
  skill: firearms
  ranged: true
  damage: { basic: 3d10+3, good: 4d10+6, feat: 6d10 }
