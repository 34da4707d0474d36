name: Pandemonium
type: horror
icon: rolling-dices
description: |
  You hum, and chance leans the way you want. As a reflexive action, spend 0–5 Vitality to bless or curse one character within 10 yards, living or dead, yourself included. No roll is needed, but you must be manifested to reach a mortal. To keep the target from noticing, the GM may call for Wits + Subterfuge, modified by how noisy the place is.

  A blessing adds dice and a curse removes them, starting with whatever the target is attempting as you sing. Share the total among their rolls as you like.

  |Vitality|Total dice|Most rolls|
  |-|-|-|
  |0|±1|1|
  |1|±2|2|
  |2|±3|3|
  |3|±4|4|
  |4|±5|5|
  |5|±6|6|

  - You can pick only one character a turn, and sway only one of their pools at a time, even if they do two things at once.
  - Any deliberate task that takes a roll qualifies, Horrors among them. Automatic actions, involuntary reflexes and objects do not.
  - A blessing cannot help with an impossible task or a chance die. A curse always leaves at least one ordinary die.
  - You cannot lay a new blessing or curse on someone until your last one on them is used up.
  - When several singers sway one roll, apply only the largest blessing and the largest curse, one against the other.

  **Benefit.** For 1 Vitality, another spook gains +2 dice on their next action with the Horror you support, however long that task takes.
system:
  shade: banshee
  tier: 3
  benefit: { kind: dice, value: 2 }
  steps:
    bless: { order: 1, label: Bless, behaviours: [reflexive, manifests] }
    curse: { order: 2, label: Curse, behaviours: [reflexive, manifests] }
    conceal: { order: 3, label: Sing unnoticed, during: singing, traits: [wits, subterfuge], behaviours: [one-try] }
  results:
    bless: { step: bless, who: target, kind: bless, text: Blessed, value: 1, plus: level }
    bless-song: { step: bless, kind: effect, slug: singing, text: Singing, lasts: 3 }
    bless-range: { step: bless, text: "Reaches {10 + reach} yards." }
    bless-0: { step: bless, on: [level-0], text: "Adds 1 die, on a single roll." }
    bless-more:
      {
        step: bless,
        on: [level-1, level-2, level-3, level-4, level-5],
        text: "Adds {1 + level} dice in all, over up to {1 + level} rolls.",
      }
    curse: { step: curse, who: target, kind: curse, text: Cursed, value: 1, plus: level }
    curse-song: { step: curse, kind: effect, slug: singing, text: Singing, lasts: 3 }
    curse-range: { step: curse, text: "Reaches {10 + reach} yards." }
    curse-0: { step: curse, on: [level-0], text: "Removes 1 die, on a single roll." }
    curse-more:
      {
        step: curse,
        on: [level-1, level-2, level-3, level-4, level-5],
        text: "Removes {1 + level} dice in all, over up to {1 + level} rolls.",
      }
    unnoticed: { step: conceal, on: [success], text: "The target does not notice the song." }
    noticed: { step: conceal, on: [failure], text: "The target notices the song." }
