name: Storm-Wending
type: horror
icon: teleport
description: |
  The Stormwall touches every part of Twilight, and you use it as a short cut. Take an instant action and spend 0–5 Vitality to jump, within the turn and with no roll, to a spot that is in view or that you have seen before.

  |Vitality|Greatest distance|Passengers|
  |-|-|-|
  |0|5 feet|0|
  |1|10 yards|0|
  |2|100 yards|0|
  |3|100 yards|1|
  |4|1,000 yards|2|
  |5|10,000 yards|4|

  - **Dodging.** Fold a 0 Vitality jump into a Dodge and your Defense is tripled rather than doubled.
  - **Taking position.** When you jump for advantage in a fight, roll Wits + Composure reflexively and add the successes to your Initiative next turn.
  - **Abduction.** To take someone who resists, you must win a contest of Dexterity + Resolve.

  **Benefit.** For 1 Vitality, another spook may reroll two dice of their choice on a Horror's roll.
system:
  shade: wisp
  tier: 2
  benefit: { kind: reroll, value: 2 }
  steps:
    jump: { order: 1, label: Jump }
    dodge: { order: 2, label: Jump as you Dodge, most: 0 }
    position: { order: 3, label: Take position, traits: [wits, composure], behaviours: [reflexive] }
    abduct: { order: 4, label: Abduct, least: 3, traits: [dexterity, resolve], behaviours: [contest, each-target] }
  results:
    jump-0: { step: jump, on: [level-0], text: "Up to {5 + reach} feet, alone." }
    jump-1: { step: jump, on: [level-1], text: "Up to {10 + reach} yards, alone." }
    jump-2: { step: jump, on: [level-2], text: "Up to {100 + reach} yards, alone." }
    jump-3: { step: jump, on: [level-3], text: "Up to {100 + reach} yards, with 1 passenger." }
    jump-4: { step: jump, on: [level-4], text: "Up to {1000 + reach} yards, with 2 passengers." }
    jump-5: { step: jump, on: [level-5], text: "Up to {10000 + reach} yards, with 4 passengers." }
    dodging: { step: dodge, kind: effect, slug: dodging, text: Storm-Wending Dodge, lasts: 3 }
    dodge-0: { step: dodge, on: [level-0], text: "Up to {5 + reach} feet. This turn’s Dodge triples your Defense." }
    position-0: { step: position, on: [level-0], text: "Up to {5 + reach} feet, alone." }
    position-1: { step: position, on: [level-1], text: "Up to {10 + reach} yards, alone." }
    position-2: { step: position, on: [level-2], text: "Up to {100 + reach} yards, alone." }
    position-3: { step: position, on: [level-3], text: "Up to {100 + reach} yards, with 1 passenger." }
    position-4: { step: position, on: [level-4], text: "Up to {1000 + reach} yards, with 2 passengers." }
    position-5: { step: position, on: [level-5], text: "Up to {10000 + reach} yards, with 4 passengers." }
    placed:
      step: position
      on: [success]
      kind: effect
      slug: placed
      text: "Well placed: Initiative +{successes}"
      plus: successes
      lasts: 6
    abduct-3: { step: abduct, on: [level-3], text: "Up to {100 + reach} yards, with 1 passenger." }
    abduct-4: { step: abduct, on: [level-4], text: "Up to {1000 + reach} yards, with 2 passengers." }
    abduct-5: { step: abduct, on: [level-5], text: "Up to {10000 + reach} yards, with 4 passengers." }
    taken: { step: abduct, on: [success], text: "They are dragged along." }
    left: { step: abduct, on: [failure], text: "They stay behind." }
  rules:
    dodging: { during: dodging, kind: behaviour, behaviour: triple-dodge }
    placed: { during: placed, kind: rating, targets: [initiative], value: 1, perLevel: true }
