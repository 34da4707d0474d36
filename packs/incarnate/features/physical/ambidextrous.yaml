name: Ambidextrous
type: feature
icon: juggler
description: |
  **Requires** Agility 50.

  Neither of your hands is the weaker. You can use a tool or weapon in either with no off-hand penalty.
system:
  category: physical
  cost: 15
  rules:
    hands:
      {
        kind: check,
        behaviour: ignore-penalty,
        targets: [strength, agility, skills, untrained],
        situation: The penalty is for the off hand,
      }
    requires: { kind: require, targets: [agility], value: 50 }
