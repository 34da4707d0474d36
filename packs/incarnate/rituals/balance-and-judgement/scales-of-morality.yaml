name: Scales of Morality
type: ritual
icon: scales
description: |
  You see another Incarnate's Concordance, and the latest things they have done in service of their Destiny or Frailty. The rite is used to hear confessions and, since it needs no consent, to try the accused.

  **Needs.** A large pair of scales, as a rule of bronze or iron and cut with occult signs. The target has one hand on each pan. Blindfolded, you murmur a confessional prayer until the pans stir unbidden.

  1. You make a Perception check, resisted by the target's Will.

  On a success you learn the Concordance, and a vision of up to a minute shows you their most recent acts that bear on it, be they grave or trivial.

  | Result | Acts seen |
  | --- | --- |
  | Feat | 4 |
  | Excellent | 3 |
  | Good | 2 |
  | Basic | 1 |
  | Fail or Botch | None |
system:
  cost: 25
  target: other
  steps:
    weigh:
      order: 1
      label: Read the scales
      traits: [perception]
      against: target:will
  results:
    feat:
      step: weigh
      on: [feat]
      who: target
      kind: reveal-acts
      value: 4
    excellent:
      step: weigh
      on: [excellent]
      who: target
      kind: reveal-acts
      value: 3
    good:
      step: weigh
      on: [good]
      who: target
      kind: reveal-acts
      value: 2
    basic:
      step: weigh
      on: [basic]
      who: target
      kind: reveal-acts
      value: 1
    fail:
      step: weigh
      on: [failure]
      kind: note
      text: No vision comes.
