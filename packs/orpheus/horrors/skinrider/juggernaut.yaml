name: Juggernaut
type: horror
icon: muscle-up
description: |
  You pour Vitality into your own gauze and it surges with might, speed or hardness. As a reflexive action, with no roll, spend 0–5 Vitality and raise one of Strength, Dexterity or Stamina. All the dots from one use go to the same Attribute, and they may take it past the maximum your Echo allows.

  |Vitality|Dots gained|Turns|
  |-|-|-|
  |0|1|1|
  |1|2|2|
  |2|3|3|
  |3|4|4|
  |4|5|5|
  |5|6|6|

  Defense, Speed and Initiative follow the new rating. Every dot added to Stamina also gives 1 point of armour.

  **Benefit.** For 1 Vitality, another spook gains +2 dice on a Horror rolled with a Physical Attribute.
system:
  shade: skinrider
  tier: 2
  benefit: { kind: dice, value: 2, needs: physical-attribute }
  steps:
    strength: { order: 1, label: Raise Strength, behaviours: [reflexive] }
    dexterity: { order: 2, label: Raise Dexterity, behaviours: [reflexive] }
    stamina: { order: 3, label: Raise Stamina, behaviours: [reflexive] }
  results:
    strength:
      step: strength
      kind: effect
      slug: strength
      text: "Juggernaut: Strength +{level + 1}"
      value: 1
      plus: level
      lasts: 3
      ends: stretched
    strength-dots:
      step: strength
      on: [level-0, level-1, level-2, level-3, level-4, level-5]
      text: "Strength +{level + 1}. Turns: {level + 1}."
    dexterity:
      step: dexterity
      kind: effect
      slug: dexterity
      text: "Juggernaut: Dexterity +{level + 1}"
      value: 1
      plus: level
      lasts: 3
      ends: stretched
    dexterity-dots:
      step: dexterity
      on: [level-0, level-1, level-2, level-3, level-4, level-5]
      text: "Dexterity +{level + 1}. Turns: {level + 1}."
    stamina:
      step: stamina
      kind: effect
      slug: stamina
      text: "Juggernaut: Stamina +{level + 1}"
      value: 1
      plus: level
      lasts: 3
      ends: stretched
    stamina-dots:
      step: stamina
      on: [level-0, level-1, level-2, level-3, level-4, level-5]
      text: "Stamina and armour +{level + 1}. Turns: {level + 1}."
  rules:
    strength: { during: strength, kind: rating, targets: [strength], value: 1, perLevel: true }
    dexterity: { during: dexterity, kind: rating, targets: [dexterity], value: 1, perLevel: true }
    stamina: { during: stamina, kind: rating, targets: [stamina, armour], value: 1, perLevel: true }
