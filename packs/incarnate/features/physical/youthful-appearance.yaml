name: Youthful Appearance
type: feature
icon: new-shoot
description: |
  The years have been kind to your face. You can pass as 10% younger than you are at level 1, 20% at level 2 and 30% at level 3. Only your looks are spared: your body is as old as ever.
system:
  category: physical
  minLevel: 1
  maxLevel: 3
  tiers:
    - { level: 1, label: 10% younger, cost: 10 }
    - { level: 2, label: 20% younger, cost: 15 }
    - { level: 3, label: 30% younger, cost: 20 }
  narrative: true
