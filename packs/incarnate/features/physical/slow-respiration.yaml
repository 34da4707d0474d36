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
  rules:
    hold: { kind: activation, situation: Hold your breath, lasts: 180, success: You need no check for three minutes. }
    longer:
      {
        kind: offer,
        targets: [endurance],
        situation: Hold your breath for longer,
        success: You hold on.,
        failure: You have to breathe.,
      }
