name: Calibrate the Fulcrum
type: ritual
icon: weight-scale
description: |
  A long cross-examination sets another Incarnate's Balance back to their Fulcrum. [Damocleans](order:order-of-damocles) rely on it when Discord draws near.

  **Needs.** Four or more questioners from the target's Order, of whom only one has to know the ritual. The target takes their place on a giant pair of scales, beneath a hanging sword or axe, and is tipped and swung according to each reply.

  1. The target makes a [Debate](skill:debate) check, or an Intelligence check at −25 if they lack the Skill.

  | Result | Effect |
  | --- | --- |
  | Any success | The target's Balance moves to their Fulcrum (50, unless it has been displaced). |
  | Fail | Their Balance stays where it was. |
  | Botch | Frailty overwhelms them, and they gain a Stigma at once. |
system:
  cost: 25
  castingTime: At least 1 hour
  target: other
  helpers: 3
  steps:
    answer:
      order: 1
      label: Answer the questioners
      who: target
      traits: [debate]
  results:
    fulcrum:
      step: answer
      on: [success]
      who: target
      kind: balance
    level:
      step: answer
      on: [success]
      kind: note
      text: The scales settle, and Balance returns to the Fulcrum.
    fail:
      step: answer
      on: [fail]
      kind: note
      text: Balance stays where it was.
    stigma:
      step: answer
      on: [botch]
      who: target
      kind: stigma
