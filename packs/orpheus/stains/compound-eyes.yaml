name: Compound Eyes
type: stain
icon: fly
description: |
  Your eyes bulge into faceted globes as big as fists. You see in every direction at once and gain +2 Initiative.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    look: { order: 1, label: Look all round }
  results:
    look: { step: look, text: "Sees in every direction at once." }
  rules:
    initiative: { kind: rating, targets: [initiative], value: 2 }
