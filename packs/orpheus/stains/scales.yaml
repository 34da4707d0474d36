name: Scales
type: stain
icon: dorsal-scales
description: |
  A slick reptilian hide covers you. You have 1 point of armour, and gain +2 dice to slip out of cuffs, ropes or any other restraint.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    armour: { kind: rating, targets: [armour], value: 1 }
    slippery: { targets: [all], value: 2, except: [attack], situation: Slipping out of restraints }
