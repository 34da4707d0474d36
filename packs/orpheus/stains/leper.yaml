name: Leper
type: stain
icon: severed-hand
description: |
  Your gauze barely holds together, and pieces of it come away.

  You can shed one piece and go on seeing, hearing and speaking through it at any distance, even from inside a living body. It crawls 1 foot a turn and crumbles after 24 hours. It has no way to protect itself, any damage destroys it, and your Horrors cannot be used through it.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    shed: { order: 1, label: Shed a piece }
  results:
    senses: { step: shed, text: "Sees, hears and speaks through it at any distance, but uses no Horrors." }
    frail: { step: shed, text: "It crawls 1 foot a turn, and any damage destroys it." }
    piece: { step: shed, kind: effect, slug: piece, text: Shed piece, lasts: 86400 }
