name: Flux Battery
type: ritual
icon: battery-pack
description: |
  You store a Channelled trait in a device, to be handed in an instant to any Incarnate, even one whose own past lives never had it.

  **Needs.** A battery of any design, built from costly parts, above all conductors of gold and silver. Each charging takes magnets and iron filings, and an Incarnate to supply the trait, who may be you.

  1. After a week or more of full-time work, the builder must succeed at a suitable check, such as [Blacksmith](skill:blacksmith), [Electronics](skill:electronics) or [Mechanical Engineer](skill:mechanical-engineer).
  2. You prime the battery, and the donor Channels a trait with a hand on it. This does not count against the number of traits they can hold. On a success the trait goes to the battery, not to them.

  | Channel result | Effect |
  | --- | --- |
  | Feat | The battery stores 1 week of the trait. |
  | Excellent | It stores 1 day. |
  | Good | It stores 1 hour. |
  | Basic | It stores 1 minute. |
  | Fail | It stays empty. |
  | Botch | It is destroyed, and the donor rolls for a Surge as usual. |

  The charge waits until you and the receiving Incarnate release it together. They gain the trait for the stored time, with no check. The battery is then empty, and can be charged again.

  Someone who examines a charged battery and succeeds at a Perception check can tell roughly how good the Channel result was, but not what the trait is.
system:
  cost: 20
  castingTime: At least 1 week to build the battery
  target: any
  steps:
    build:
      order: 1
      label: Build the battery
      traits: [blacksmith, electronics, mechanical-engineer, mechanic]
      behaviours: [once]
    charge:
      order: 2
      label: Channel into the battery
      who: target
      traits: [chosen]
      behaviours: [channel, divert]
    release:
      order: 1
      label: Release the charge
      during: charge
  results:
    stored:
      step: charge
      on: [success]
      kind: store
      text: Charged flux battery
      slug: charge
    empty:
      step: charge
      on: [fail]
      kind: note
      text: The battery stays empty.
    destroyed:
      step: charge
      on: [botch]
      kind: note
      text: The battery is destroyed.
    released:
      step: release
      who: target
      kind: release
