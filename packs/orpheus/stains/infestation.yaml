name: Infestation
type: stain
icon: maggot
description: |
  Vermin of your choosing nest in your hair, clothes and gauze, and they do as you tell them.

  Set on a foe, the swarm deals no damage but inflicts −5 Initiative and −2 Defense.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    swarm: { order: 1, label: Set the swarm on a foe }
  results:
    distracts: { step: swarm, text: "No damage, but −5 Initiative and −2 Defense." }
    swarmed: { step: swarm, who: target, kind: effect, slug: swarmed, text: Swarmed, ends: together }
  rules:
    initiative: { kind: rating, targets: [initiative], value: -5, during: swarmed }
    defense: { kind: rating, targets: [defense], value: -2, during: swarmed }
