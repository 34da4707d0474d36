name: Cold-Blooded
type: feature
icon: thermometer-cold
description: |
  Your body copes poorly with heat, with cold or with both. All your checks take −15 while the air around you is in the range you chose, no matter how you dress.

  - **Heat:** above 30 °C (85 °F).
  - **Cold:** below 5 °C (40 °F).
system:
  category: physical
  options:
    - { group: Temperature, slug: hot, label: Heat, cost: -10 }
    - { group: Temperature, slug: cold, label: Cold, cost: -10 }
    - { group: Temperature, slug: both, label: Heat and cold, cost: -20 }
  rules:
    hot: { kind: check, pick: hot, targets: [all], value: -15, situation: Above 30 °C }
    cold: { kind: check, pick: cold, targets: [all], value: -15, situation: Below 5 °C }
    both: { kind: check, pick: both, targets: [all], value: -15, situation: Below 5 °C or above 30 °C }
