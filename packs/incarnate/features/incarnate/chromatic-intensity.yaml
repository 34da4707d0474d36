name: Chromatic Intensity
type: feature
icon: aura
description: |
  Your Chroma burns unusually bright, as an Advantage, or unusually dim, as a Disadvantage. A stronger Thema makes Epiphanies likelier and Surges rarer; a weaker one does the reverse.

  **Thema:** +5 for each positive level, −5 for each negative level.
system:
  category: incarnate
  cost: 15
  minLevel: -5
  maxLevel: 5
  rules:
    thema: { kind: rating, targets: [thema], value: 5, perLevel: true }
