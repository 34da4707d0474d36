name: Insane
type: feature
icon: brainstorm
description: |
  You live with a severe mental illness that has no cure, such as dementia or schizophrenia. The GM decides whether a condition qualifies and sets its value by how serious it is. A neurosis is not enough, and neither is a simple [Phobia](feature:phobia) or [Addiction](feature:addiction).
system:
  category: mental
  pricing: points
  cost: -1
  minLevel: 20
  maxLevel: 75
  subject: text
  subjectLabel: Your condition
  repeatable: true
  narrative: true
