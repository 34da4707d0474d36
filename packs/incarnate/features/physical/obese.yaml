name: Obese
type: feature
icon: weight-scale
description: |
  Your weight is typically between one and a half and three times the average for your height and sex, and it tells on your health. Take −10 on Agility checks, Endurance checks and checks with Skills that Agility limits. The ratings themselves do not change, so neither do your hit points or how hard you are to hit.

  You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: -20
  rules:
    weight: { kind: check, targets: [endurance, agility, agility-skills], value: -10 }
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
