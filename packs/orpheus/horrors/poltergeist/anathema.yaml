name: Anathema
type: horror
icon: vortex
description: |
  Your fury breaks out in silver waves that seize objects, people and gravity itself. Take an instant action and spend 0–5 Vitality, with no roll to activate. The force reaches 100 feet and lasts 1 turn plus 1 per Vitality spent. To affect the living or material things you must be manifested in some form, and mortals then see the air ripple.

  - **Attack.** Dash a victim about or drive something into them. Roll Strength + Athletics + Vitality spent + the object's bonus − their Defense and armour. Blades, power tools and similar weapons deal lethal damage; furniture, walls and floors deal bashing.
  - **Move.** Lift, shove or grapple with a Strength equal to your own plus the Vitality spent. The same force can hold back a blow or a bullet, serving as armour.
  - **Fly.** With at least 1 Vitality spent, you can carry yourself through the air.
  - **Walk on walls.** For 0 Vitality, as a reflexive action, you or one other spook can treat a wall or ceiling as the floor. You can also keep your footing where no acrobat could.
  - **Defy gravity together.** Free yourself and one companion per Vitality spent. Each of you adds the Vitality spent to Defense.
  - **Turn a room.** For 5 Vitality, you may instead make everything in an area about 30 feet across fall towards a nearby surface of your choice.

  |Vitality|Turns|Attack dice and Strength|Companions|Defense for those freed|
  |-|-|-|-|-|
  |0|1|+0|0|+0|
  |1|2|+1|1|+1|
  |2|3|+2|2|+2|
  |3|4|+3|3|+3|
  |4|5|+4|4|+4|
  |5|6|+5|5|+5|

  **Benefit.** For 1 Vitality, a Horror that another spook is activating works as though 4 more Vitality had been spent on it. Its strength stops at the 5 Vitality level, though the added force can lengthen its duration.
