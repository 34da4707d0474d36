name: Blind
type: feature
icon: sight-disabled
description: |
  You have no sight, so any Perception check that relies on it fails without a roll. Where your surroundings are unfamiliar, take −20 on the many Agility checks for which seeing them would matter.
system:
  category: perception
  cost: -100
  rules:
    sight: { kind: check, behaviour: force-fail, targets: [perception], situation: Relies on sight }
    unfamiliar: { kind: check, targets: [agility], value: -20, situation: Unfamiliar surroundings }
