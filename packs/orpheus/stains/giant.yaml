name: Giant
type: stain
icon: giant
description: |
  You tower over your living height. Each level gives +1 Size and 1 extra point of Vitality that can only absorb damage, never be spent.

  There are three levels, taken in order, and each counts as one of your Stains.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  maxLevel: 3
  rules:
    size: { kind: rating, targets: [size], value: 1, perLevel: true }
    gauze: { kind: rating, targets: [gauze], value: 1, perLevel: true }
