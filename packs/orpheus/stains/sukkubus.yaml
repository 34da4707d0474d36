name: Sukkubus
type: stain
icon: lips
description: |
  Near you, every longing grows sharper. You gain +1 Manipulation and count as having the Striking Looks Merit at four dots.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    manipulation: { kind: rating, targets: [manipulation], value: 1 }
    looks: { targets: [presence, manipulation], value: 2, situation: Striking looks can help }
