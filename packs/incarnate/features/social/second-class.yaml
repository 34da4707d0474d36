name: Second-class
type: feature
icon: oppression
description: |
  You visibly belong to a group that your society holds down, whether for caste, descent, bondage or poverty. Prejudice gives you −20 on checks of Charisma and of Charisma-based Skills with most of the population.
system:
  category: social
  cost: -25
  rules:
    prejudice: { kind: check, targets: [charisma, charisma-skills], value: -20 }
    accepted: { kind: check, targets: [charisma, charisma-skills], value: 20, situation: Among the unprejudiced }
