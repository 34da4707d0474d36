name: Rotten Liar
type: feature
icon: cracked-mask
description: |
  Your face and voice give you away. When you try to deceive someone, Perception checks to see through you gain +20.

  You cannot also have [Compulsive Honesty](feature:compulsive-honesty).
system:
  category: mental
  cost: -20
  rules:
    tell: { kind: check, behaviour: on-others, targets: [perception], value: 20, situation: Detecting a lie }
    honesty: { kind: exclude, targets: [compulsive-honesty] }
