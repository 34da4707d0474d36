name: Hue
type: lament
icon: pill
description: |
  In life you took pigment, the fiercely addictive drug that shows its users the dead. It left you a fainter ghost than a [Spirit](lament:spirit), with a few compensations.

  You start with Echo 1, and Tethers are optional. You regain 1 Vitality for every eight hours of rest without combat or Horrors. You can break off and resume that rest, but losing any Vitality restarts the count.

  **Advantages**

  - You have no Spectre twin.
  - You can call up Stains without tapping Spite, and so without the risk of gaining any. Pay 1 Vitality per Stain per turn.

  **Disadvantages**

  - Your maximum Vitality is only the lower of Resolve and Composure, plus your Echo, minus 1. That is 2 less than other Laments have, or 6 less at Echo 10.
system:
  rules:
    thin-gauze: { kind: behaviour, behaviour: thin-gauze }
    safe-stains: { kind: behaviour, behaviour: safe-stains }
