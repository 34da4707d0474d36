name: Incarnate Incarnation
type: feature
icon: matryoshka-dolls
description: |
  One of your past lives was an Incarnate too, and Current runs easily between you: you gain +10 on Channel checks to draw on it. You need the GM's approval, and can take this Feature only once.

  Build the life as a full Incarnate with 1,000 CP; unlike other past lives, it can buy what only Incarnates can. It cannot be the earliest life in your Fugue. Its number of past lives is yours less the number of generations back it stands from you. Any life you both have should be [Experienced](feature:experienced-incarnation), [Famous](feature:famous-incarnation), [Self-Aware](feature:self-aware-incarnation) or [Weak](feature:weak-incarnation) for both of you alike.

  The same life cannot have [Consonant Incarnation](feature:consonant-incarnation) or [Weak Incarnation](feature:weak-incarnation).

  Rapport is gained or lost in play only for a very good reason in the story.

  **Thema:** +10.
system:
  category: rapport
  cost: 100
  rules:
    incarnate: { kind: behaviour, behaviour: incarnate-life }
    points: { kind: rating, targets: [life-points], value: 200 }
    current: { kind: check, targets: [channel], value: 10 }
    thema: { kind: rating, targets: [thema], value: 10 }
    excludes: { kind: exclude, targets: [consonant-incarnation, weak-incarnation] }
