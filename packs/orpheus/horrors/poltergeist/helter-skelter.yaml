name: Helter Skelter
type: horror
icon: magic-palm
description: |
  Things within 30 yards lift, turn and fly at your will. Take an instant action and spend 0–5 Vitality. There is no roll, and the power lasts a scene.

  You trade numbers against force: the objects you hold, multiplied by your telekinetic Strength, cannot exceed the Vitality spent (or 1, if you spent none).

  |Vitality|At most|
  |-|-|
  |0–1|One object at Strength 1|
  |2|One at Strength 2, or two at Strength 1|
  |3|One at Strength 3, or three at Strength 1|
  |4|One at Strength 4, two at Strength 2, or four at Strength 1|
  |5|One at Strength 5, two at Strength 2, or five at Strength 1|

  Hurling something at a foe is a thrown-weapon attack: roll your telekinetic Strength + Athletics + the object's bonus.

  **Benefit.** For 1 Vitality, another spook's Horror works for one turn as though 2 more Vitality had been spent on it, to a limit of 5.
