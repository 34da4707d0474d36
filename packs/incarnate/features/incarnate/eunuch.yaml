name: Eunuch
type: feature
icon: empty-hourglass
description: |
  You have lives behind you and none ahead, most likely because of a curse or a Botch while channelling. When you die your Fugue ends and your Thema goes out, its final Resolution never reached. Those who die this way with much left undone sometimes linger as wraiths.

  No cure is known, and you can never buy this Feature off with experience.

  **Thema:** −50.
system:
  category: incarnate
  cost: -25
  rules:
    thema: { kind: rating, targets: [thema], value: -50 }
