name: Broadband Ghost
type: horror
icon: radio-tower
description: |
  You become flame, current or signal. The change takes an instant action and 0–5 Vitality, with no roll, and lasts a scene. At any point in that scene you may pay the difference to climb to a higher row, up to 5 Vitality in all.

  As living fire or electricity you can hurt other spooks, or manifest to hurt people and things, and physical attacks pass harmlessly through you even then. Your touch and bolts are rolled as for [Witch's Nimbus](horror:witchs-nimbus). The Nimbus effects in the table are free; for anything stronger you must use that Horror and pay for it. Each row keeps the abilities of those before it.

  |Vitality|You can|Free Nimbus from a possessed device|
  |-|-|-|
  |0|Appear and speak in a fire, screen, neon sign or the like, as an obvious image of roughly your living self|None|
  |1|Show any picture in flames or on a screen; fill a patch about 10 feet wide, up to 10 feet away, with unpleasant heat or static, manifested or not|As 0 Vitality: small sparks|
  |2|Flow through appliances and power lines to anywhere on the grid|As 1 Vitality: the device hurts whoever touches it|
  |3|See infrared and ultraviolet, hear radio, feel fields and ionising radiation; raise or steer electric and magnetic fields; erase magnetic media, but not read them; broadcast radio or television over a few miles|As 1 Vitality|
  |4|Read and rewrite computer memory|As 2 Vitality: lethal damage on touch|
  |5|Cut into other people's broadcasts; ride radio waves at light speed|As 3 Vitality: bolts out to 10 yards|

  Every attack, and every attempt to affect your surroundings, takes an action. Roll Intelligence + Science or Computer to work a machine, form a picture, send a signal, read stored data or do anything similar. You can hold only one machine at once. The form needs no concentration, although the GM may demand your full attention for fine work.

  **Travel.** As current, you go only where the wires do. As radio, you can set off from anywhere but must come out at a working transmitter or receiver; a spook who is broadcasting with this Horror counts as one. Roll Wits + Composure to stop in the right place.

  |Journey|Modifier|
  |-|-|
  |Under 1 mile|+1 die|
  |1–10 miles|None|
  |10–100 miles|−1 die|
  |100–1,000 miles|−2 dice|
  |Over 1,000 miles|−3 dice|
  |You follow a signal back to its origin|+1 die|
  |You know the device at the far end|+1 die|

  |Successes|Arrival|
  |-|-|
  |0|Wherever the GM puts you|
  |1|Off by 10% of the distance|
  |2|Off by 1% of the distance|
  |3+|Exact|

  **Benefit.** For 1 Vitality, another spook's Horror lasts four times as long. An instant effect runs for four turns.
