name: Self-Aware Incarnation
type: feature
icon: inner-self
description: |
  One of your past lives is wide awake. It shares your senses, follows what is going on, and offers facts and opinions without waiting for you to Inquire. Life as a passenger has its frustrations, so it is not always good company.

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: 50
  repeatable: true
  rules:
    aware: { kind: behaviour, behaviour: self-aware }
