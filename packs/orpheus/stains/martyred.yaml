name: Martyred
type: stain
icon: bleeding-heart
description: |
  Every hurt ever done to you opens again and bleeds, and you can pass the latest one on.

  Once a turn, a Brawl attack of yours gains as many dice as the points of damage in your most recent injury. The bonus stands until a new injury replaces it. Your attack deals its usual type of damage, whatever type you suffered.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    avenge:
      { order: 1, label: Pass on the last injury, traits: [strength, brawl], behaviours: [attack, close, add-injury] }
  results:
    limit: { step: avenge, text: "Once a turn." }
    wounds: { step: avenge, on: [success], who: target, kind: bashing, plus: successes }
