name: Sigils
type: feature
icon: rune-stone
description: |
  Before play began, you or a past life did something great in the service of your Destiny. Each level gives you one Sigil, up to three: a permanent, rune-like mark that only Incarnates can see, and that earns their esteem.

  Each Sigil also carries a benefit worth roughly 25 CP, and no two may carry the same one. Unlike Sigils earned in play, these are yours to choose, with the GM approving and setting out the effect.

  **Thema:** +10 for each Sigil.
system:
  category: incarnate
  cost: 25
  maxLevel: 3
  rules:
    marks: { kind: rating, targets: [sigils], value: 1, perLevel: true }
