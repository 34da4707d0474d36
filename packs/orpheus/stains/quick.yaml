name: Quick
type: stain
icon: sprint
description: |
  Some twist in your form has you moving before others have noticed the need. You gain +2 Initiative at level 1, +4 at level 2 and +6 at level 3.

  Levels are taken in order, and each counts as one of your Stains.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  maxLevel: 3
  rules:
    initiative: { kind: rating, targets: [initiative], value: 2, perLevel: true }
