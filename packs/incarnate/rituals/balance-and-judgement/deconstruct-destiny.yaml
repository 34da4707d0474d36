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
