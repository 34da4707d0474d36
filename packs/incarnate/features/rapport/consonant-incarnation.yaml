name: Consonant Incarnation
type: feature
icon: resonance
description: |
  You and one of your past lives want the same things and see the world alike. Each level gives +5 on Channel checks to draw on that life.

  The same life cannot have [Incarnate Incarnation](feature:incarnate-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: 20
  maxLevel: 5
  repeatable: true
  rules:
    attuned: { kind: check, targets: [channel], value: 5, perLevel: true }
    excludes: { kind: exclude, targets: [incarnate-incarnation] }
