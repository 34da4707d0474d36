name: Experienced Incarnation
type: feature
icon: medallist
description: |
  One of your past lives was unusually accomplished. Each level adds 50 CP to the budget you build that life with, normally 800.

  The same life cannot have [Weak Incarnation](feature:weak-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: 20
  maxLevel: 5
  repeatable: true
  rules:
    points: { kind: rating, targets: [life-points], value: 50, perLevel: true }
    excludes: { kind: exclude, targets: [weak-incarnation] }
