name: Distance Sense
type: feature
icon: measure-tape
description: |
  All your ranged attacks gain +5. A glance tells you almost exactly how far one thing is from another, which can also serve you in any craft that depends on space and proportion.
system:
  category: abilities
  cost: 25
  rules:
    ranged: { kind: check, targets: [ranged-attack], value: 5 }
