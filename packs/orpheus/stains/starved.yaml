name: Starved
type: stain
icon: skeleton
description: |
  Your gauze shrinks to bare bone, leaving little to hit. You gain +2 Defense.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    defense: { kind: rating, targets: [defense], value: 2 }
