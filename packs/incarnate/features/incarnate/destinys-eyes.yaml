name: Destiny's Eyes
type: feature
icon: third-eye
description: |
  The auras of other Incarnates stand out sharply to you. You gain +20 on Perception checks to perceive a Chroma. As usual, the check is supported by the other Incarnate's Thema.
system:
  category: incarnate
  cost: 20
  rules:
    sight: { kind: check, targets: [chroma], value: 20 }
