name: Stigmata
type: feature
icon: stigmata
description: |
  Before play began, you betrayed your Destiny or let your Frailty master you, and you are Stigmatized for it. Each level gives you one Stigma, up to three: a permanent, rune-like brand that only Incarnates can see.

  Each Stigma also carries a drawback worth roughly 25 CP, and no two may carry the same one. Choose them together with the GM, who sets out the effect.

  **Thema:** −10 for each Stigma.
system:
  category: incarnate
  cost: -25
  maxLevel: 3
  rules:
    marks: { kind: rating, targets: [stigmata], value: 1, perLevel: true }
