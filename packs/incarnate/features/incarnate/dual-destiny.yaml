name: Dual Destiny
type: feature
icon: split-arrows
description: |
  Two callings run through your lives. Choose a second Destiny; acting on either one earns you Balance.

  All your past lives share both. Only those who were Incarnates themselves must pay for this Feature as you do.

  **Thema:** +5.
system:
  category: incarnate
  cost: 25
  rules:
    second: { kind: rating, targets: [destinies], value: 1 }
    thema: { kind: rating, targets: [thema], value: 5 }
