name: Mask of the Ancients
type: ritual
icon: ceremonial-mask
description: |
  You lend an Incarnate, yourself if you wish, the look of one of their past lives. The change happens in the minds of onlookers, so cameras and similar devices show the truth.

  **Needs.** Parchment and a lit brazier. Under hypnosis, the target sketches the past life, however badly, and breathes in the smoke as the picture burns.

  1. You make a [Hypnosis](skill:hypnosis) check, which must succeed. The target's Will resists it even when they are willing, and even when you are the target.
  2. The target Channels that life's Charisma, which gives them the likeness instead of the rating.

  | Channel result | Likeness | [Disguise](skill:disguise) and related checks | Lasts |
  | --- | --- | --- | --- |
  | Feat | An exact double | +35, if a check is called for at all | 1 week |
  | Excellent | Manner and features | +35 | 1 day |
  | Good | Manner and features | +25 | 1 hour |
  | Basic | Manner only | +15 | 1 minute |
  | Fail or Botch | None | No bonus | — |
system:
  cost: 30
  target: any
  steps:
    entrance:
      order: 1
      label: Hypnotise the target
      traits: [hypnosis]
      against: target:will
    inhale:
      order: 2
      label: Breathe in the likeness
      who: target
      traits: [charisma]
      behaviours: [channel, divert]
  results:
    feat:
      step: inhale
      on: [feat]
      who: target
      kind: channelling
      text: "Mask: an exact double"
      slug: close
    excellent:
      step: inhale
      on: [excellent]
      who: target
      kind: channelling
      text: "Mask: a close likeness"
      slug: close
    good:
      step: inhale
      on: [good]
      who: target
      kind: channelling
      text: "Mask: manner and features"
      slug: features
    basic:
      step: inhale
      on: [basic]
      who: target
      kind: channelling
      text: "Mask: manner only"
      slug: manner
  rules:
    manner:
      kind: check
      targets: [disguise]
      value: 15
      during: manner
    manner-act:
      kind: check
      targets: [acting, mimicry]
      value: 15
      situation: Passing as the past life
      during: manner
    features:
      kind: check
      targets: [disguise]
      value: 25
      during: features
    features-act:
      kind: check
      targets: [acting, mimicry]
      value: 25
      situation: Passing as the past life
      during: features
    close:
      kind: check
      targets: [disguise]
      value: 35
      during: close
    close-act:
      kind: check
      targets: [acting, mimicry]
      value: 35
      situation: Passing as the past life
      during: close
