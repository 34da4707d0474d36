name: Skilled Liar
type: feature
icon: duality-mask
description: |
  A falsehood sounds like plain fact when you tell it. When you try to deceive someone, Perception checks to see through you take −20.

  You cannot also have [Compulsive Honesty](feature:compulsive-honesty).
system:
  category: mental
  cost: 20
  rules:
    glib: { kind: check, behaviour: on-others, targets: [perception], value: -20, situation: Detecting a lie }
    honesty: { kind: exclude, targets: [compulsive-honesty] }
