name: Slow Respiration
type: feature
icon: lungs
description: |
  You can make a little air go a long way, in either of two ways:

  - Hold your breath for three minutes before you need to make an Endurance check.
  - Breathe at half the usual rate, so that toxins take twice as long to act on you.
system:
  category: physical
  cost: 10
