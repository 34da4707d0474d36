name: Unfetter Lost Soul
type: ritual
icon: breaking-chain
description: |
  A violent shock reopens another Incarnate's way to a [Blocked Incarnation](feature:blocked-incarnation), whether it was shut by a Surge, a curse or [Block Incarnation](ritual:block-incarnation), or was never open at all.

  **Needs.** Practice varies, but most ritualists build a rack of silver or copper and wire it to a lightning rod or some other supply of power. The target is strapped to it with their limbs stretched out in a cross.

  1. The builder works for a month or more and must succeed at a [Blacksmith](skill:blacksmith), [Mechanic](skill:mechanic) or similar check.
  2. The power is turned on, and the target takes 15 damage. Apply it now: any injury penalty counts against the checks that follow.
  3. The target makes a Will check. Unless it succeeds, they faint for the scene and can go no further.
  4. With the power still flowing, the target tries to Channel the blocked life's Endurance. Nothing but this ritual allows such a Channel.

  | Channel result | Effect |
  | --- | --- |
  | Good or better | The life is freed, with no ill effects. |
  | Basic | The life is freed, but comes with one level of [Ornery Incarnation](feature:ornery-incarnation) or, if the GM prefers, with [The Bitch is Back](feature:the-bitch-is-back). |
  | Fail | The life stays blocked. |
  | Botch | The life is lost for ever, and the target rolls for a Surge as usual. |

  Armour is no help against the shock. The target may make an Endurance check to lessen it: by a tenth on a Basic, a quarter on a Good, half on an Excellent or nine tenths on a Feat. Round the reduction down; a success always removes at least 1 damage and leaves at least 1. A Botch may add half as much again, or bring some other harm.
system:
  cost: 30
  castingTime: At least 1 month to build the device
  target: other
  steps:
    build:
      order: 1
      label: Build the rack
      traits: [blacksmith, mechanic, mechanical-engineer, electronics]
      behaviours: [once]
    shock:
      order: 2
      label: Take the shock
      who: target
    endure:
      order: 3
      label: Stay conscious
      who: target
      traits: [will]
    channel:
      order: 4
      label: Channel the life's Endurance
      who: target
      traits: [endurance]
      behaviours: [channel, through-block]
  results:
    shock:
      step: shock
      who: target
      kind: shock
      value: 15
    faint:
      step: endure
      on: [failure]
      who: target
      kind: status
      slug: unconscious
      value: 1
    freed:
      step: channel
      on: [success]
      who: target
      kind: unblock
    ornery:
      step: channel
      on: [basic]
      who: target
      kind: rapport
      slug: ornery-incarnation
    flawed:
      step: channel
      on: [basic]
      kind: note
      text: The life returns Ornery. The GM may swap that for The Bitch is Back.
    fail:
      step: channel
      on: [fail]
      kind: note
      text: The life stays blocked.
    lost:
      step: channel
      on: [botch]
      who: target
      kind: lose-life
