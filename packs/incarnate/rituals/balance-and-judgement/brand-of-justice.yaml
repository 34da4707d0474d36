name: Brand of Justice
type: ritual
icon: rune-stone
description: |
  You burn a new Stigma into another Incarnate's Thema. This is a punishment of the [Forficates](order:order-of-the-forfex), and the nearer the accused stands to Resolution, the less readily it takes.

  **Needs.** A brand of cold iron, and a trial of the target's worth. They need not consent, but must be there from start to finish.

  1. You make a Strength check, resisted by the target's current Balance.

  On any success, the target gains a Stigma. On a Fail or Botch, the brand leaves none.
system:
  cost: 20
  castingTime: 4 hours
  target: other
  steps:
    brand:
      order: 1
      label: Press the brand
      traits: [strength]
      against: target:balance
  results:
    stigma:
      step: brand
      on: [success]
      who: target
      kind: stigma
    fail:
      step: brand
      on: [failure]
      kind: note
      text: The brand leaves no Stigma.
