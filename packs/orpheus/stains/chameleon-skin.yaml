name: Chameleon Skin
type: stain
icon: chameleon-glyph
description: |
  Your gauze takes on the hue and grain of whatever lies behind it. You gain +3 dice on Stealth rolls.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    stealth: { targets: [stealth], value: 3 }
