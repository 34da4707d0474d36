name: Beginner's Luck
type: feature
icon: clover
description: |
  First attempts go strangely well for you. Checks gain +30 when you try a particular activity that you have never tried before. The novelty lasts a day at most, and then the bonus is gone for that activity.

  Luck is no substitute for training: any penalties for lacking the Skill still apply.
system:
  category: abilities
  cost: 30
  rules:
    first: { kind: check, targets: [all], value: 30, situation: Never tried before today }
