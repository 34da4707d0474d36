name: Veil
type: merit
icon: hood
description: |
  You can dim or brighten the light that the dead see in you. For deciding who notices you, treat your current Vitality as higher or lower by any amount up to your dots in this Merit (one to five).

  Your real Vitality is untouched, and the apparent figure rises and falls along with it.

  |Apparent Vitality|Spectres|Drones|
  |-|-|-|
  |7 or more|Take you for one of the living, unless you give yourself away|Are drawn to you|
  |5–6|Can see you|Can see you|
  |4 or less|Can see you|Overlook you|
system:
  maxLevel: 5
  rules:
    veil: { kind: rating, targets: [veil], value: 1, perLevel: true }
