name: Bat Ears
type: stain
icon: bat
description: |
  Tall, black, bristly ears unfold from your skull, and echoes draw the world for you.

  You find your way in total darkness and ignore every penalty for poor visibility. The echoes can also betray beings that are hidden, concealed or incorporeal.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    listen: { order: 1, label: Listen for echoes }
  results:
    listen: { step: listen, text: "Darkness hides nothing, and echoes can betray the hidden or incorporeal." }
  rules:
    sonar: { kind: behaviour, behaviour: sonar }
