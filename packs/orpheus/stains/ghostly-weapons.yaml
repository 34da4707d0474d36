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
system:
  maxLevel: 4
  choices: [brawl, weaponry]
  steps:
    strike-1:
      {
        order: 1,
        label: Strike with the ghostly weapon,
        least: 1,
        most: 1,
        traits: [strength, chosen],
        modifier: 1,
        behaviours: [attack, close],
      }
    strike-2:
      {
        order: 2,
        label: Strike with the ghostly weapon,
        least: 2,
        most: 2,
        traits: [strength, chosen],
        modifier: 3,
        behaviours: [attack, close],
      }
    strike-3:
      {
        order: 3,
        label: Strike with the ghostly weapon,
        least: 3,
        most: 3,
        traits: [strength, chosen],
        modifier: 4,
        behaviours: [attack, close, nine-again],
      }
    strike-4:
      {
        order: 4,
        label: Strike with the ghostly weapon,
        least: 4,
        most: 4,
        traits: [strength, chosen],
        modifier: 6,
        behaviours: [attack, close, eight-again],
      }
  results:
    wounds-1: { step: strike-1, on: [success], who: target, kind: lethal, plus: successes }
    wounds-2: { step: strike-2, on: [success], who: target, kind: lethal, plus: successes }
    wounds-3: { step: strike-3, on: [success], who: target, kind: lethal, plus: successes }
    wounds-4: { step: strike-4, on: [success], who: target, kind: lethal, plus: successes }
