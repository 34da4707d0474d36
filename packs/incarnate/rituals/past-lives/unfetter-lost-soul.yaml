name: Unfetter Lost Soul
type: ritual
icon: breaking-chain
description: |
  A violent shock reopens the way to a [Blocked Incarnation](feature:blocked-incarnation), whether it was shut by a Surge, a curse or [Block Incarnation](ritual:block-incarnation), or was never open at all.

  **Needs.** Practice varies, but most ritualists build a rack of silver or copper and wire it to a lightning rod or some other supply of power. The target is strapped to it with their limbs stretched out in a cross.

  1. The builder works for a month or more and must succeed at a [Blacksmith](skill:blacksmith), [Mechanic](skill:mechanic) or similar check.
  2. The power is turned on, and the target takes 15 damage. Apply it now: any injury penalty counts against the checks that follow.
  3. The target makes a Will check. Unless it succeeds, they faint and can go no further.
  4. With the power still flowing, the target tries to Channel the blocked life's Endurance. Nothing but this ritual allows such a Channel.

  | Channel result | Effect |
  | --- | --- |
  | Good or better | The life is freed, with no ill effects. |
  | Basic | The life is freed, but comes with one level of [Ornery Incarnation](feature:ornery-incarnation) or with [The Bitch is Back](feature:the-bitch-is-back). |
  | Fail | The life stays blocked. |
  | Botch | The life is lost for ever, and the target rolls for a Surge as usual. |

  Armour is no help against the shock. The target may make an Endurance check to lessen it: by a tenth on a Basic, a quarter on a Good, half on an Excellent or nine tenths on a Feat. Round the reduction down; a success always removes at least 1 damage and leaves at least 1. A Botch may add half as much again, or bring some other harm.
system:
  cost: 30
  castingTime: At least 1 month to build the device
