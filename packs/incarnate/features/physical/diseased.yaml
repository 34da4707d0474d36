name: Diseased
type: feature
icon: virus
description: |
  You have an illness that cannot be cured. The GM sets its penalties and its value. At the low end, a condition that marks your skin might put −10 on some Charisma checks; at the high end, you have only months left.

  You cannot also have [Disease Resistance](feature:disease-resistance).
system:
  category: physical
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 75
  subject: text
  subjectLabel: Your illness
  repeatable: true
  rules:
    resistance: { kind: exclude, targets: [disease-resistance] }
