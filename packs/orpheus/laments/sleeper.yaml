name: Sleeper
type: lament
icon: cryo-chamber
description: |
  You are alive, but you go to work by way of a cold tank. With a preserving serum in place of your blood and your body chilled to about −80 °F, your spirit walks free.

  You start with Echo 1. Your maximum Vitality is the lower of Resolve and Composure, plus your Echo, plus 1 (plus 5 at Echo 10).

  **Advantages**

  - Staying projected costs you no Vitality.
  - Damage to your gauze never reaches your body.
  - You can vent Spite points (not rating) into your body, which takes 1 bashing damage for each. It heals at the usual rate after you return.
  - Resting in your revived body restores 1 Vitality an hour. While projected, you regain 1 for every eight hours of rest without combat or Horrors. You can break off and resume that rest, but losing any Vitality restarts the count.

  **Disadvantages**

  - You cannot project or return without specialised equipment, and the process takes five hours each way.

  Your Lament can change in play. If you die, you may carry on as a [Spirit](lament:spirit).
system:
  rules:
    stasis: { kind: behaviour, behaviour: stasis }
