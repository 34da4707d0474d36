name: Calibrate the Fulcrum
type: ritual
icon: weight-scale
description: |
  A long cross-examination sets an Incarnate's Balance back to their Fulcrum. [Damocleans](order:order-of-damocles) rely on it when Discord draws near.

  **Needs.** Four or more questioners from the target's Order, of whom only one has to know the ritual. The target takes their place on a giant pair of scales, beneath a hanging sword or axe, and is tipped and swung according to each reply.

  1. The target makes a [Debate](skill:debate) check, or an Intelligence check at −25.

  | Result | Effect |
  | --- | --- |
  | Any success | The target's Balance moves to their Fulcrum (50, unless it has been displaced). |
  | Fail | Their Balance stays where it was. |
  | Botch | Frailty overwhelms them, and they gain a Stigma at once. |
system:
  cost: 25
  castingTime: At least 1 hour
