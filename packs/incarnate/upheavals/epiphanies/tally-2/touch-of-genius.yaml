name: Touch of Genius
type: mark
icon: star-struck
description: |
  You grasp what the past life did on its very best days. You gain [Feat Enhancement](feature:feat-enhancement) for the Attribute or Skill you drew, at no cost.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: Feats come twice as often with the trait you drew.
    grant: { kind: grant-for-trait, slug: feat-enhancement }
