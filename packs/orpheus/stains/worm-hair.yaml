name: Worm Hair
type: stain
icon: medusa-head
description: |
  Your scalp writhes with worms or little serpents, which keep watch and murmur what they see.

  You gain +1 Initiative, and +2 dice on every roll that relies on sight, Firearms attacks included.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    initiative: { kind: rating, targets: [initiative], value: 1 }
    firearms: { targets: [firearms], value: 2 }
    sight: { targets: [all], value: 2, except: [firearms], situation: The roll relies on sight }
