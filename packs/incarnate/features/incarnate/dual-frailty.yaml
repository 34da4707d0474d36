name: Dual Frailty
type: feature
icon: broken-pottery
description: |
  Your soul is cracked in two places. Choose a second Frailty, different from the first. Giving in to either one costs you Balance, and losses to both count towards your Frailty award of experience.

  All your past lives share both, and gain no CP for it.

  **Thema:** −5.
system:
  category: incarnate
  cost: -25
  rules:
    second: { kind: rating, targets: [frailties], value: 1 }
    thema: { kind: rating, targets: [thema], value: -5 }
