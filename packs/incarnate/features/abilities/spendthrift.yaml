name: Spendthrift
type: feature
icon: pay-money
description: |
  You own fine things and, unless you are rich, probably owe a good deal on them. Offered the same thing at several prices, you take the dearest unless you pass a Will check.

  Little is left over: read your monthly disposable cash from one level below your [Wealth](feature:wealth), down to the bottom of the scale. Without Wealth, count from Upper Lower.
system:
  category: abilities
  cost: -10
  rules:
    debts: { kind: rating, targets: [income], value: -1 }
    save:
      {
        kind: offer,
        targets: [will],
        situation: Settle for something cheaper,
        success: You may choose at any price.,
        failure: You take the dearest.,
      }
