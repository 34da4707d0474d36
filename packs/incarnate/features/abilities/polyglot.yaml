name: Polyglot
type: feature
icon: conversation
description: |
  New tongues settle easily in your mind. Every [Language](skill:language) Skill has two benefits for you:

  - Intelligence does not cap its rating, as with [Aptitude](feature:aptitude).
  - Learning or raising it costs 20% less, during character creation and afterwards. Round the price of each purchase down, to no less than 1 CP.

  This is the same discount that [Quick Learner](feature:quick-learner) gives, so having both does not double it.
system:
  category: abilities
  cost: 30
  rules:
    unlimited: { kind: behaviour, behaviour: no-limit, targets: [language] }
    discount: { kind: price, behaviour: knack, targets: [language], value: -20 }
