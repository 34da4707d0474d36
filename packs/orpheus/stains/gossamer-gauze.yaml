name: Gossamer Gauze
type: stain
icon: spider-web
description: |
  Your surface peels away in clinging, silken sheets that you can use to tie up or cocoon other spooks. The bonds have a Strength equal to your Strength + Spite rating.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    bind: { order: 1, label: Bind a spook }
  results:
    bind: { step: bind, text: "The bonds have Strength {strength + spite}." }
