name: Title
type: feature
icon: diploma
description: |
  You hold a rank, office or credential that commands respect, whether earned in a profession, conferred by a church or an army, won at the polls or inherited. The grander it is, the more it costs.

  Where it carries weight, you gain from +5 to +30 on checks of Charisma and of Charisma-based Skills. The GM picks the figure to suit the title and the occasion; by default it is +5.

  A title brings no money or power by itself. For those, take [Wealth](feature:wealth) or [Influence](feature:influence).
system:
  category: social
  pricing: points
  cost: 1
  minLevel: 10
  maxLevel: 30
  subject: text
  subjectLabel: Your title
  repeatable: true
  rules:
    rank:
      { kind: check, targets: [charisma, charisma-skills], value: 5, situation: Your title carries weight, times: 6 }
