name: Hexed
type: feature
icon: voodoo-doll
description: |
  A curse or mystical taboo lies on you. Work out its terms and its value with the GM, and expect it to bite.

  | Value | Severity |
  | --- | --- |
  | 10 CP | A rare nuisance, such as −20 on all checks for one day of the year |
  | About 40 CP | A standing obstacle, such as being unable to enter a home uninvited |
  | 75–100 CP | A blight on your whole life, such as a touch that wounds |
system:
  category: supernatural
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 100
  subject: text
  subjectLabel: Your curse
  narrative: true
