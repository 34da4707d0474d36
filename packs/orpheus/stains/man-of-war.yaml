name: Man-of-War
type: stain
icon: jellyfish
description: |
  You turn soft, wet and translucent, a jellyfish in human outline. Halve any bashing damage you take, rounding down.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    halves-bashing: { kind: behaviour, behaviour: halves-bashing }
