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
system:
  maxLevel: 3
  steps:
    throw-1:
      {
        order: 1,
        label: Throw gauze,
        least: 1,
        most: 1,
        traits: [strength, athletics],
        modifier: 1,
        behaviours: [attack, defended],
      }
    shoot-1:
      {
        order: 2,
        label: Shoot gauze,
        least: 1,
        most: 1,
        traits: [dexterity, firearms],
        modifier: 1,
        behaviours: [attack],
      }
    throw-2:
      {
        order: 3,
        label: Throw gauze,
        least: 2,
        most: 2,
        traits: [strength, athletics],
        modifier: 2,
        behaviours: [attack, defended],
      }
    shoot-2:
      {
        order: 4,
        label: Shoot gauze,
        least: 2,
        most: 2,
        traits: [dexterity, firearms],
        modifier: 2,
        behaviours: [attack],
      }
    throw-3:
      {
        order: 5,
        label: Throw gauze,
        least: 3,
        most: 3,
        traits: [strength, athletics],
        modifier: 4,
        behaviours: [attack, defended],
      }
    shoot-3:
      {
        order: 6,
        label: Shoot gauze,
        least: 3,
        most: 3,
        traits: [dexterity, firearms],
        modifier: 4,
        behaviours: [attack],
      }
  results:
    throw-range-1: { step: throw-1, text: "Has the range of an aerodynamic thrown weapon." }
    throw-wounds-1: { step: throw-1, on: [success], who: target, kind: lethal, plus: successes }
    shoot-range-1: { step: shoot-1, text: "Ranges are 20/40/80 yards." }
    shoot-wounds-1: { step: shoot-1, on: [success], who: target, kind: lethal, plus: successes }
    throw-range-2: { step: throw-2, text: "Has the range of an aerodynamic thrown weapon." }
    throw-wounds-2: { step: throw-2, on: [success], who: target, kind: lethal, plus: successes }
    shoot-range-2: { step: shoot-2, text: "Ranges are 20/40/80 yards." }
    shoot-wounds-2: { step: shoot-2, on: [success], who: target, kind: lethal, plus: successes }
    throw-range-3: { step: throw-3, text: "Has the range of an aerodynamic thrown weapon." }
    throw-wounds-3: { step: throw-3, on: [success], who: target, kind: lethal, plus: successes }
    shoot-range-3: { step: shoot-3, text: "Ranges are 20/40/80 yards." }
    shoot-wounds-3: { step: shoot-3, on: [success], who: target, kind: lethal, plus: successes }
