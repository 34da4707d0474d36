name: Low Self-Esteem
type: feature
icon: despair
description: |
  You think little of yourself. Outside the simplest routine, you put your chances at half of what they really are. The doubt does its own damage: when you expect to fail a check, it takes −10.
system:
  category: mental
  cost: -20
  rules:
    doubt: { kind: check, targets: [all], value: -10, situation: You expect to fail }
