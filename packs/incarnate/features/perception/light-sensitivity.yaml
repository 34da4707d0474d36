name: Light Sensitivity
type: feature
icon: sunglasses
description: |
  Glare dazzles you, and your eyes cope badly when the light changes suddenly. Under full sun, a floodlight or anything as harsh, all your Perception checks take −20.
system:
  category: perception
  cost: -15
  rules:
    glare: { kind: check, targets: [perception], value: -20, situation: Bright light }
