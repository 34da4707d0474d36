name: Deconstruct Destiny
type: ritual
icon: puzzle
description: |
  You argue an Incarnate out of believing in Destiny and Balance, showing both to be inventions that carry the prejudices of their inventors. While the conviction lasts, their Balance cannot move.

  **Needs.** One Incarnate, who may be you, in a meditation so deep that it shuts out the senses.

  1. The target makes a [Meditation](skill:meditation) check, which must succeed.
  2. You make a [Debate](skill:debate) check, resisted by the target's Will.

  | Debate result | Effect |
  | --- | --- |
  | Feat | Balance is locked for good. |
  | Excellent | Balance is locked for 1 year. |
  | Good | Balance is locked for 1 month. |
  | Basic | Balance is locked for 1 week. |
  | Fail | Nothing changes. |
  | Botch | You and the target each gain a Stigma. |

  A locked Balance sits at exactly 50, wherever the target's Fulcrum lies, and they gain neither Sigils nor Stigmata. They Channel as before, and playing out their Frailty still earns them CP.
system:
  cost: 30
  target: any
  steps:
    meditate:
      order: 1
      label: Shut out the senses
      who: target
      traits: [meditation]
    argue:
      order: 2
      label: Argue Destiny away
      traits: [debate]
      against: target:will
  results:
    balance:
      step: argue
      on: [success]
      who: target
      kind: balance
      value: 50
    feat:
      step: argue
      on: [feat]
      who: target
      kind: effect
      text: Balance locked
      slug: lock
    excellent:
      step: argue
      on: [excellent]
      who: target
      kind: effect
      text: Balance locked
      slug: lock
      lasts: 31536000
    good:
      step: argue
      on: [good]
      who: target
      kind: effect
      text: Balance locked
      slug: lock
      lasts: 2592000
    basic:
      step: argue
      on: [basic]
      who: target
      kind: effect
      text: Balance locked
      slug: lock
      lasts: 604800
    fail:
      step: argue
      on: [fail]
      kind: note
      text: The target is not persuaded.
    stigma:
      step: argue
      on: [botch]
      who: both
      kind: stigma
  rules:
    lock:
      kind: behaviour
      behaviour: locked-balance
      value: 50
      during: lock
