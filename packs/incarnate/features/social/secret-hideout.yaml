name: Secret Hideout
type: feature
icon: secret-door
description: |
  You have a refuge that hardly anyone else uses. It can be any size, and may be very hard to get to. Nothing guarantees that it will stay undiscovered.
system:
  category: social
  cost: 20
  subject: text
  subjectLabel: Your hideout
  narrative: true
