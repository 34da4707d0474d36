name: Night Vision
type: feature
icon: night-vision
description: |
  The faintest glimmer is enough for you. Dim light never penalises your Perception checks. In absolute darkness, you see no more than anyone else.
system:
  category: perception
  cost: 20
  rules:
    dim: { kind: check, behaviour: ignore-penalty, targets: [perception], situation: The penalty is for dim light }
