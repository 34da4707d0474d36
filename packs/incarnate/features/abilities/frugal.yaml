name: Frugal
type: feature
icon: piggy-bank
description: |
  You live plainly and part with money only when you must. Offered the same thing at several prices, you take the cheapest unless you pass a Will check.

  The savings add up: read your monthly disposable cash from one level above your [Wealth](feature:wealth), up to the top of the scale. Without Wealth, count from Upper Lower.
system:
  category: abilities
  cost: 10
  rules:
    savings: { kind: rating, targets: [income], value: 1 }
    spend:
      {
        kind: offer,
        targets: [will],
        situation: Pay for something better,
        success: You may choose at any price.,
        failure: You take the cheapest.,
      }
