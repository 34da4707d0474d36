name: Favour
type: feature
icon: trade
description: |
  An obligation stands between you and someone you know. It is an Advantage if they owe you, and a Disadvantage if you owe them. Name the other party, tell how the debt arose and choose its size: minor, moderate, major or colossal.

  Such debts can be hard to settle, and are rarely called in at a good moment.
system:
  category: social
  minLevel: -4
  maxLevel: 4
  tiers:
    - { level: -4, label: You owe a colossal favour, cost: -40 }
    - { level: -3, label: You owe a major favour, cost: -30 }
    - { level: -2, label: You owe a moderate favour, cost: -20 }
    - { level: -1, label: You owe a minor favour, cost: -10 }
    - { level: 1, label: Owed a minor favour, cost: 10 }
    - { level: 2, label: Owed a moderate favour, cost: 20 }
    - { level: 3, label: Owed a major favour, cost: 30 }
    - { level: 4, label: Owed a colossal favour, cost: 40 }
  subject: text
  subjectLabel: The other party
  repeatable: true
  narrative: true
