name: Tone-Deaf
type: feature
icon: musical-notes
description: |
  One note sounds much like another to you. This restricts both [Musical Instrument](skill:musical-instrument) and [Singing](skill:singing):

  - You cannot start play with either.
  - Learning or raising them later costs double.
  - Neither can ever be chosen for [Aptitude](feature:aptitude), [Quick Learner](feature:quick-learner) or [Virtuoso](feature:virtuoso).
system:
  category: abilities
  cost: -10
  rules:
    start: { kind: behaviour, behaviour: starting-cap, targets: [musical-instrument, singing] }
    surcharge: { kind: price, targets: [musical-instrument, singing], value: 100 }
    gifts:
      {
        kind: exclude,
        targets:
          [
            "aptitude:musical-instrument",
            "aptitude:singing",
            "quick-learner:musical-instrument",
            "quick-learner:singing",
            "virtuoso:musical-instrument",
            "virtuoso:singing",
          ],
      }
