name: Spider's Bristles
type: stain
icon: hanging-spider
description: |
  Stiff, wiry hairs sprout along your limbs and across your palms. They grip so well that you can climb any wall or sheer face.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    climb: { order: 1, label: Climb a sheer face }
  results:
    climb: { step: climb, text: "Climbs any wall or sheer face." }
