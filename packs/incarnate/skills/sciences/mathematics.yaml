name: Mathematics
type: skill
icon: abacus
description: |
  You command the advanced mathematics on which the sciences rest. Simple sums need no Skill; make a check to construct a proof, model a complex system or find the flaw in someone's statistics.
system:
  limit: intelligence
