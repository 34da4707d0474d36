name: Reaching Gauze
type: stain
icon: thrown-daggers
description: |
  Part of you can be flung or fired for lethal damage, in one of two ways:

  - **Thrown:** Strength + Athletics + bonus, with the range of an aerodynamic thrown weapon.
  - **Shot:** Dexterity + Firearms + bonus, with ranges of 20/40/80 yards.

  |Level|Bonus|
  |-|-|
  |1|+1 die|
  |2|+2 dice|
  |3|+4 dice|

  Use only your highest level's bonus. Levels are taken in order, and each counts as one of your Stains.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
