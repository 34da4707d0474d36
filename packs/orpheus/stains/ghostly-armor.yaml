name: Ghostly Armor
type: stain
icon: layered-armor
description: |
  Your gauze sets into a shell, in any style you like, from chitin to steel plate. You have 2 points of armour at level 1, 4 at level 2 and 6 at level 3.

  Levels are taken in order, and each counts as one of your Stains.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  maxLevel: 3
  rules:
    armour: { kind: rating, targets: [armour], value: 2, perLevel: true }
