name: Life's Quest
type: feature
icon: holy-grail
description: |
  You have given your life to one great purpose, and it lends you strength that never seems to run out. Name the goal. A check that directly serves it gains +15.
system:
  category: mental
  cost: 30
  subject: text
  subjectLabel: Your goal
  rules:
    goal: { kind: check, targets: [all], value: 15, situation: Directly serves your goal }
