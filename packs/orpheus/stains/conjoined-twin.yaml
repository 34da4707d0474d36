name: Conjoined Twin
type: stain
icon: double-face-mask
description: |
  Part of some small, ailing creature, or even an infant, juts from your torso: a head, perhaps, or a pair of forelimbs. It has a will of its own, crying out at danger or batting blows aside, though it is too feeble to bite.

  You gain +3 Defense.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    defense: { kind: rating, targets: [defense], value: 3 }
