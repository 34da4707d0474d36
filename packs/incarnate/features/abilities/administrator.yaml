name: Administrator
type: feature
icon: team-idea
description: |
  A team does its best work with you in charge. When you direct at least two other people in a task, and you and they all have the Skill it calls for, the group's check gains +15.

  The participant with the best rating rolls, and each helper adds a supported modifier as usual. Helpers rated below 50 would normally drag the check down; under your direction, their negative modifiers are dropped.

  None of this helps with a task that only one person can work on.
system:
  category: abilities
  cost: 30
  rules:
    direct: { kind: behaviour, behaviour: coordinator, value: 15 }
