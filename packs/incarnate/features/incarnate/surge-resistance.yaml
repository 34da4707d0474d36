name: Surge Resistance
type: feature
icon: lightning-shield
description: |
  You are good at earthing a runaway Current. You gain +30 on every Thema check made to avert a Surge or to stop its tally rising, so your Surges are both rarer and milder.

  You cannot also have [Surge Prone](feature:surge-prone) (house rule).
system:
  category: incarnate
  cost: 35
  rules:
    earthed: { kind: check, targets: [surge], value: 30 }
    excludes: { kind: exclude, targets: [surge-prone] }
