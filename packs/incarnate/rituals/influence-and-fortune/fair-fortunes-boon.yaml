name: Fair Fortune's Boon
type: ritual
icon: clover
description: |
  You set a small, short-lived Sigil of luck on an Incarnate, who may be you.

  **Needs.** A ceremony that closes with your finger tracing an occult sign on the target's brow. Nobody can bear two of these Sigils at once: a new one, lucky or botched, replaces the old.

  1. You make an [Occult](skill:occult) check, supported by the target's current Balance.

  | Result | Effect |
  | --- | --- |
  | Feat | The target may reroll any two future rolls. |
  | Basic, Good or Excellent | The target may reroll any one future roll. |
  | Fail | Nothing happens. |
  | Botch | Each of the target's next three checks drops one degree: a Good counts as Basic, for instance, and a Fail as a Botch. |

  The Sigil fades when its last reroll is spent. Until then a Perception check can detect it. It adds nothing to Thema.
system:
  cost: 20
  castingTime: About 30 minutes
  target: any
  steps:
    trace:
      order: 1
      label: Trace the sign
      traits: [occult]
      support: target:balance
  results:
    feat:
      step: trace
      on: [feat]
      who: target
      kind: effect
      text: Sigil of luck
      slug: luck
      value: 2
    success:
      step: trace
      on: [excellent, good, basic]
      who: target
      kind: effect
      text: Sigil of luck
      slug: luck
      value: 1
    botch:
      step: trace
      on: [botch]
      who: target
      kind: effect
      text: Soured luck
      slug: soured
      value: 3
  rules:
    luck:
      kind: behaviour
      behaviour: reroll-any
      during: luck
    soured:
      kind: check
      targets: [all]
      behaviour: downgrade
      during: soured
