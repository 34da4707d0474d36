name: Surge Shield
type: ritual
icon: colombian-statue
description: |
  You ready a figurine to take a Surge in place of its owner, who may be you or another Incarnate.

  **Needs.** A human figure in porcelain, made by you or to your order. During the rite you fix a coin or disc of silver to it, most often on the crown or breast.

  1. The Incarnate to be protected Channels any trait of any past life. They do not receive the trait: its energy goes into the figurine.

  | Result | Effect |
  | --- | --- |
  | Feat | The figurine absorbs three Surges, and breaks on the third. |
  | Basic, Good or Excellent | The figurine absorbs the next Surge, and breaks. |
  | Fail | The figurine gives no protection. |
  | Botch | It gives no protection, and they roll for a Surge as on any botched Channel. |

  It works only while its owner carries it. An absorbed Surge does nothing to them, and the breaking hurts no one.
system:
  cost: 30
  castingTime: 15 minutes
  target: any
  steps:
    charge:
      order: 1
      label: Channel into the figurine
      who: target
      traits: [chosen]
      behaviours: [channel, divert]
  results:
    feat:
      step: charge
      on: [feat]
      who: target
      kind: effect
      text: Porcelain figurine
      slug: shield
      value: 3
    success:
      step: charge
      on: [excellent, good, basic]
      who: target
      kind: effect
      text: Porcelain figurine
      slug: shield
      value: 1
    fail:
      step: charge
      on: [failure]
      kind: note
      text: The figurine gives no protection.
  rules:
    shield:
      kind: behaviour
      behaviour: surge-shield
      during: shield
