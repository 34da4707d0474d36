name: Wealth
type: feature
icon: money-stack
description: |
  Your social class sets how you live and how much cash is left each month once the necessities are paid for. Without this Feature you are Upper Lower.

  | Class | Monthly cash | How you live |
  | --- | --- | --- |
  | Lower Lower | 0 | No home, and barely enough to eat |
  | Middle Lower | 50 | Squalid rooms and the cheapest food |
  | Upper Lower | 100 | A clean flat and a worn-out car |
  | Lower Middle | 300 | A roomy flat or half a house, a second-hand car, small comforts |
  | Middle Middle | 1,000 | A house, a new car and a holiday every year |
  | Upper Middle | 3,000 | A house owned outright, a second home and two new cars |
  | Lower Upper | 10,000 | Luxury cars, fine tailoring and domestic help |
  | Middle Upper | 30,000 | A household staff, and investments enough to live on |
  | Upper Upper | 100,000 | A mansion and all that goes with it |

  You may live as the class below yours in order to draw the cash of the class above. [Frugal](feature:frugal) raises your cash by one class and [Spendthrift](feature:spendthrift) lowers it by one; nothing takes it beyond either end of the table.

  The money has to come from a job or some other definite source. Lose that, and your income falls.
system:
  category: social
  minLevel: -2
  maxLevel: 6
  tiers:
    - { level: -2, label: Lower Lower, cost: -30 }
    - { level: -1, label: Middle Lower, cost: -10 }
    - { level: 1, label: Lower Middle, cost: 10 }
    - { level: 2, label: Middle Middle, cost: 20 }
    - { level: 3, label: Upper Middle, cost: 30 }
    - { level: 4, label: Lower Upper, cost: 50 }
    - { level: 5, label: Middle Upper, cost: 70 }
    - { level: 6, label: Upper Upper, cost: 90 }
  rules:
    class: { kind: rating, targets: [income], value: 1, perLevel: true }
    thrift: { kind: activation, situation: Live one class lower }
    savings: { kind: rating, targets: [income], value: 1, during: thrift }
