name: Withdrawal Pains
type: feature
icon: vomiting
description: |
  You pay for every minute of channelling with a minute of misery: sickness, a splitting head, low spirits or the like. Keep one tally of the time during which you have any Channel open; several at once count no more than one.

  When your last Channel ends, by your choice or otherwise, you take −10 on all checks other than Thema checks until as much time has passed again. Channelling anew suspends the pains, but the time you still owe is added to the next bout.

  An [Addiction](feature:addiction) to the Rush makes this far harder to live with.
system:
  category: incarnate
  cost: -30
  rules:
    pains: { kind: behaviour, behaviour: withdrawal, value: -10 }
