name: Contortionist
type: feature
icon: contortionist
description: |
  Your joints bend further than seems right, letting you wriggle out of ropes and through gaps that would stop anyone else. Add +10 to [Acrobatics](skill:acrobatics), to [Escapology](skill:escapology) and to any other check where being so supple helps.
system:
  category: physical
  cost: 25
