name: Skimmer
type: lament
icon: meditation
description: |
  You are alive, and can step out of your flesh almost at will. Your body lies breathing and vacant, joined to you by a silver cord that nobody can see or touch.

  You start with Echo 1. Your maximum Vitality is the lower of Resolve and Composure, plus your Echo, plus 1 (plus 5 at Echo 10).

  **Advantages**

  - To project, meditate and roll Wits + Composure, less any penalty for your surroundings. You are out in one turn on a success, or one minute on a failure.
  - You can ripcord, snapping home to your body in one turn at the price of 1 bashing damage.
  - Resting in your body restores 1 Vitality an hour.

  **Disadvantages**

  - For every hour projected, pay 1 Vitality or your body takes 1 bashing damage.
  - Each point of Vitality you lose to damage also deals 1 bashing damage to your body. Vitality that you spend does not.
  - Rest restores no Vitality while you are projected.

  Your Lament can change in play. If you lose the knack you may become a [Sleeper](lament:sleeper), and if you die, a [Spirit](lament:spirit).
system:
  rules:
    skimming: { kind: behaviour, behaviour: skimming }
