name: Dread Gaze
type: stain
icon: evil-eyes
description: |
  Something in your face turns terrible to meet, be it burning eyes or a mouth full of wire. You gain +1 Presence, and +2 dice on Intimidation rolls.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    presence: { kind: rating, targets: [presence], value: 1 }
    intimidation: { targets: [intimidation], value: 2 }
