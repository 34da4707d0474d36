name: Drums of Dreamtime
type: ritual
icon: drum
description: |
  A steady beat brings your past lives closer for a day.

  **Needs.** A traditional drum, and incense to burn while you play.

  1. When the drumming ends, you make a [Meditation](skill:meditation) check.

  | Result | Effect for the next 24 hours |
  | --- | --- |
  | Feat | +10 on all checks. Channel checks get this same +10, not a second one. |
  | Basic, Good or Excellent | +10 on Channel checks. |
  | Fail or Botch | None. |

  Like other general modifiers, the bonus from a Feat does not reach Thema checks or tests of Balance.
system:
  cost: 15
  castingTime: At least 1 hour
  target: none
  steps:
    drum:
      order: 1
      label: Sink into the beat
      traits: [meditation]
  results:
    feat:
      step: drum
      on: [feat]
      kind: effect
      text: Deep Dreamtime
      slug: deep
      lasts: 86400
    success:
      step: drum
      on: [excellent, good, basic]
      kind: effect
      text: Dreamtime
      slug: dream
      lasts: 86400
  rules:
    dream:
      kind: check
      targets: [channel]
      value: 10
      during: dream
    deep:
      kind: check
      targets: [all]
      value: 10
      during: deep
