name: Mask of the Ancients
type: ritual
icon: ceremonial-mask
description: |
  You lend an Incarnate, yourself if you wish, the look of one of their past lives. The change happens in the minds of onlookers, so cameras and similar devices show the truth.

  **Needs.** Parchment and a lit brazier. Under hypnosis, the target sketches the past life, however badly, and breathes in the smoke as the picture burns.

  1. You make a [Hypnosis](skill:hypnosis) check, which must succeed. The target's Will resists it even when they are willing, and even when you are the target.
  2. The target Channels that life's Charisma.

  | Channel result | Likeness | [Disguise](skill:disguise) and related checks | Lasts |
  | --- | --- | --- | --- |
  | Feat | Perfect | An exact double | 1 week |
  | Excellent | Manner and features | +35 | 1 day |
  | Good | Manner and features | +25 | 1 hour |
  | Basic | Manner only | +15 | 1 minute |
  | Fail or Botch | None | No bonus | — |
system:
  cost: 30
