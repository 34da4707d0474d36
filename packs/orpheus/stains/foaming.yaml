name: Foaming
type: stain
icon: foam
description: |
  An acid froth spills over your lips, and it is agony in an open wound. Any bite of yours that does damage gets it there automatically.

  The victim takes −3 dice on all pools for five turns, then −2 dice on the sixth and −1 die on the seventh. By the eighth the pain has passed.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    foam: { order: 1, label: Foam in a wound }
  results:
    pain: { step: foam, text: "All pools lose 3 dice for five turns, 2 on the sixth and 1 on the seventh." }
    searing: { step: foam, who: target, kind: effect, slug: searing, text: Searing foam, lasts: 15 }
    burning: { step: foam, who: target, kind: effect, slug: burning, text: Burning foam, lasts: 18 }
    stinging: { step: foam, who: target, kind: effect, slug: stinging, text: Stinging foam, lasts: 21 }
  rules:
    searing: { during: searing, targets: [all], value: -1 }
    burning: { during: burning, targets: [all], value: -1 }
    stinging: { during: stinging, targets: [all], value: -1 }
