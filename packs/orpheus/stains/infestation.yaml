name: Infestation
type: stain
icon: maggot
description: |
  Vermin of your choosing nest in your hair, clothes and gauze, and they do as you tell them.

  Set on a foe, the swarm deals no damage but inflicts −5 Initiative and −2 Defense.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
