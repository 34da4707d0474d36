name: Gauze Quills
type: stain
icon: porcupine
description: |
  A coat of fine spines or feelers reads every stir in the air and the ether.

  You gain +2 Wits and exactly +1 Defense. The extra Wits does not raise your Defense any further.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    wits: { kind: rating, targets: [wits], value: 2, behaviour: no-defense }
    defense: { kind: rating, targets: [defense], value: 1 }
