name: Weak Incarnation
type: feature
icon: candle-light
description: |
  One of your past lives had less to offer than most. Each level takes 50 CP from the budget you build that life with, normally 800.

  The same life cannot have [Blocked Incarnation](feature:blocked-incarnation), [Experienced Incarnation](feature:experienced-incarnation), [Incarnate Incarnation](feature:incarnate-incarnation) or [Studious Incarnation](feature:studious-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: -20
  maxLevel: 5
  repeatable: true
  rules:
    points: { kind: rating, targets: [life-points], value: -50, perLevel: true }
    excludes:
      {
        kind: exclude,
        targets: [blocked-incarnation, experienced-incarnation, incarnate-incarnation, studious-incarnation],
      }
