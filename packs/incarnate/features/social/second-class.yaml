name: Second-class
type: feature
icon: oppression
description: |
  You visibly belong to a group that your society holds down, whether for caste, descent, bondage or poverty. Prejudice gives you −20 on all Charisma checks with most of the population.
system:
  category: social
  cost: -25
