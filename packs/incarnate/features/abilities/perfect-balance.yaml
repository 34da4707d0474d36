name: Perfect Balance
type: feature
icon: tightrope
description: |
  **Requires** Agility 50.

  You stay upright where other people go sprawling, and almost never fall or wholly lose your footing. Physics and common sense still apply, so a truly outrageous stunt is no sure thing.
system:
  category: abilities
  cost: 25
  rules:
    requires: { kind: require, targets: [agility], value: 50 }
