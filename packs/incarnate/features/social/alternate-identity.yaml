name: Alternate Identity
type: feature
icon: domino-mask
description: |
  You lead two lives under two names, and keep them apart by choice. Nobody connects the one with the other except the people you say are in on it and anyone who finds out in play.

  Should the truth ever become public, you lose this Feature.
system:
  category: social
  cost: 25
  subject: text
  subjectLabel: Your other name
  narrative: true
