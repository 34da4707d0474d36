name: Tall
type: feature
icon: body-height
description: |
  You stand at least 6′ (183 cm) if you are a woman, or 6′6″ (198 cm) if you are a man. High shelves are within reach and no crowd blocks your view, but everyone notices you, and doorways, cramped spaces and ready-made clothes are a constant trial.

  Height alone gives none of the benefits of [Behemoth](feature:behemoth). You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: -10
  yoke: never
  rules:
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
