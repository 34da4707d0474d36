name: Fair Fortune's Boon
type: ritual
icon: clover
description: |
  You set a small, short-lived Sigil of luck on an Incarnate, who may be you.

  **Needs.** A ceremony that closes with your finger tracing an occult sign on the target's brow. Nobody can bear two of these Sigils at once.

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
