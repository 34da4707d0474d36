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
