name: Fulgorous Onslaught
type: ritual
icon: focused-lightning
description: |
  You gather a bolt of lightning and hold it until you choose a person or thing to strike. Few other rituals do bodily harm.

  **Needs.** A ring of iron filings, around which you pace an intricate route while working with compasses and magnets.

  1. Before you start, you Channel any trait, and need a Good result or better.
  2. When the hour is up, you make an Endurance check to contain the charge.

  | Endurance result | Effect |
  | --- | --- |
  | Feat | You can hold the bolt for up to 1 day. |
  | Excellent | You can hold it for up to 6 hours. |
  | Good | You can hold it for up to 30 minutes. |
  | Basic | You can hold it for up to 5 minutes. |
  | Fail | It drains away harmlessly. |
  | Botch | It strikes you at full force. |

  The bolt hits without an attack check. It deals 20 damage to a living thing, and is likely to wreck or disable an object.

  Armour is no help against the shock. Whoever is struck may make an Endurance check to lessen it: by a tenth on a Basic, a quarter on a Good, half on an Excellent or nine tenths on a Feat. Round the reduction down; a success always removes at least 1 damage and leaves at least 1. A Botch may add half as much again, or bring some other harm.
system:
  cost: 35
  castingTime: About 1 hour
  target: none
  steps:
    channel:
      order: 1
      label: Open the Current
      traits: [chosen]
      behaviours: [channel]
      needs: good
    contain:
      order: 2
      label: Contain the charge
      traits: [endurance]
    strike:
      order: 1
      label: Take the bolt
      who: target
      behaviours: [on-another]
      during: bolt
  results:
    feat:
      step: contain
      on: [feat]
      kind: effect
      text: Held lightning
      slug: bolt
      lasts: 86400
    excellent:
      step: contain
      on: [excellent]
      kind: effect
      text: Held lightning
      slug: bolt
      lasts: 21600
    good:
      step: contain
      on: [good]
      kind: effect
      text: Held lightning
      slug: bolt
      lasts: 1800
    basic:
      step: contain
      on: [basic]
      kind: effect
      text: Held lightning
      slug: bolt
      lasts: 300
    drained:
      step: contain
      on: [fail]
      kind: note
      text: The charge drains away.
    backfire:
      step: contain
      on: [botch]
      kind: shock
      value: 20
    struck:
      step: strike
      who: target
      kind: shock
      value: 20
