name: Lightning Calculator
type: feature
icon: calculator
description: |
  Sums solve themselves in your head. Intelligence checks to work out figures quickly gain +30. If you have learned [Mathematics](skill:mathematics), it gains +10.
system:
  category: mental
  cost: 15
  rules:
    mathematics: { kind: check, targets: [mathematics], except: [untrained], value: 10 }
    sums: { kind: check, targets: [intelligence], value: 30, situation: Quick calculation }
