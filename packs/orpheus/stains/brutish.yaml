name: Brutish
type: stain
icon: biceps
description: |
  Slabs of muscle pile onto your frame. You gain +2 Strength.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    strength: { kind: rating, targets: [strength], value: 2 }
