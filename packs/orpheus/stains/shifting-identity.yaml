name: Shifting Identity
type: stain
icon: duality-mask
description: |
  You were never sure who you were, so your looks and manner flow into whatever suits the moment. You gain +1 Presence and +1 Manipulation.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    presence: { kind: rating, targets: [presence], value: 1 }
    manipulation: { kind: rating, targets: [manipulation], value: 1 }
