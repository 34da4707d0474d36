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
