name: Blind
type: feature
icon: sight-disabled
description: |
  You have no sight, so any Perception check that relies on it fails without a roll. Where your surroundings are unfamiliar, take −20 on the many Agility checks for which seeing them would matter.
system:
  category: perception
  cost: -100
