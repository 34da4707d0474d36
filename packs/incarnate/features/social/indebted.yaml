name: Indebted
type: feature
icon: take-my-money
description: |
  You owe a great deal of money, and whoever lent it is very likely looking for you. Once found, you can expect to be hounded, and perhaps threatened, until you pay.

  Agree with the GM how large the sum is, who your creditors are and how few scruples they have.
system:
  category: social
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 30
  subject: text
  subjectLabel: Whom you owe
  narrative: true
