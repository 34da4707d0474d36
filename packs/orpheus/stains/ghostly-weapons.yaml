name: Ghostly Weapons
type: stain
icon: claws
description: |
  Talons, blades or some other armament grow out of your gauze. When you first take this Stain, choose one kind of Brawl or Weaponry attack. That attack deals lethal damage and gains the bonus for your highest level.

  |Level|Bonus|
  |-|-|
  |1|+1 die|
  |2|+3 dice|
  |3|+4 dice, 9-again|
  |4|+6 dice, 8-again|

  Levels are taken in order, and each counts as one of your Stains.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
