name: Direction Sense
type: feature
icon: direction-signs
description: |
  While you go on foot, you never lose your way. The feeling deserts you when you travel by vehicle, and it is pure instinct: it tells you nothing about where north or any other compass point lies.
system:
  category: abilities
  cost: 10
  narrative: true
