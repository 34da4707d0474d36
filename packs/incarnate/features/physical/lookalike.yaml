name: Lookalike
type: feature
icon: two-shadows
description: |
  Another person has your face, whether by chance or by a kinship you never knew about. People often take each of you for the other. That is a nuisance at best, and can be far worse if your double is famous or wanted.

  You cannot take Lookalike more than once.
system:
  category: physical
  cost: -20
  yoke: never
  narrative: true
