name: Corrosive Pustules
type: stain
icon: acid-blob
description: |
  Tender boils rise all over you and leak acid.

  You gain +1 die on Brawl attacks and +1 die on Intimidation rolls. The discharge eats through any material at 2 Structure a turn.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    corrode: { order: 1, label: Corrode an object }
  results:
    corrode: { step: corrode, text: "Eats through 2 Structure a turn, whatever the material." }
  rules:
    brawl: { targets: [brawl-attack], value: 1 }
    intimidation: { targets: [intimidation], value: 1 }
