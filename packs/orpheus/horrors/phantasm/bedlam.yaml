name: Bedlam
type: horror
icon: psychic-waves
description: |
  What you imagine, someone else perceives. Take an instant action and spend 0–5 Vitality to plant an illusion in one spook or mortal whom you can see within 100 feet. There is no roll. A mortal is affected only while you are manifested, in any form. The one outward sign is a silver sheen on your eyes.

  You may instead make the illusion public, so that everyone perceives it and cameras and recorders capture it. This uses up 2 of the Vitality you spend.

  |Vitality|Senses, one target|Senses, public|
  |-|-|-|
  |0|1|Not possible|
  |1|2|Not possible|
  |2|3|1|
  |3|4, which may include bodily senses|2|
  |4|5, which may include bodily senses|3|
  |5|6, which may include bodily and supernatural senses|4, which may include touch|

  Bodily senses are touch, balance, hunger and the like. To fool one, the illusion must also cover sight, hearing, and either smell or taste. Supernatural senses include a Spectre's nose for Vitality.

  **What it can do.** An illusion adds something to the scene or hides something in it, and can disguise you or another Horror. It cannot replace the target's whole surroundings, push on anything or do real harm. An imagined wound may bring whatever wound penalties the GM sees fit, and they vanish with it. You experience the illusion too, and details you do not know are filled in from the target's own mind. The GM may call for a roll to carry off a deception, such as Wits + Expression for an impersonation.

  **Duration.** It lasts up to a scene while you attend to it. If you must leave or act fast and violently, it lingers for 1 turn plus 1 per Vitality spent. One that you create while fighting or fleeing lasts only that long in total.

  **Disbelief.** Only a target who has come to doubt their senses may resist. They roll Wits + Composure − your Presence, and a success dispels the illusion.

  **Several illusions.** Each is paid for separately, and you can keep only one on any one person. To begin another while you maintain any, roll Wits + Subterfuge at −1 die for each already running. A major change, such as an extra sense, counts as a new illusion and costs Vitality afresh.

  **Benefit.** For 1 Vitality, any roll to resist another spook's Horror takes −2 dice.
