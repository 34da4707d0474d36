name: Rite Dependence
type: feature
icon: incense
description: |
  You cannot, or will not, approach your past lives without a small ceremony. Choose one, such as lighting a candle or reciting their names. It must take at least 15 seconds and be plain to anyone watching.

  Channel checks made without it take −30.
system:
  category: incarnate
  cost: -35
  subject: text
  subjectLabel: Your rite
  rules:
    riteless: { kind: check, targets: [channel], value: -30 }
    rite: { kind: check, targets: [channel], value: 30, situation: You perform your rite }
