name: Pandemonium
type: horror
icon: rolling-dices
description: |
  You hum, and chance leans the way you want. As a reflexive action, spend 0–5 Vitality to bless or curse one character within 10 yards, living or dead, yourself included. No roll is needed, but you must be manifested to reach a mortal. To keep the target from noticing, the GM may call for Wits + Subterfuge, modified by how noisy the place is.

  A blessing adds dice and a curse removes them, starting with whatever the target is attempting as you sing. Share the total among their rolls as you like.

  |Vitality|Total dice|Most rolls|
  |-|-|-|
  |0|±1|1|
  |1|±2|2|
  |2|±3|3|
  |3|±4|4|
  |4|±5|5|
  |5|±6|6|

  - You can pick only one character a turn, and sway only one of their pools at a time, even if they do two things at once.
  - Any deliberate task that takes a roll qualifies, Horrors among them. Automatic actions, involuntary reflexes and objects do not.
  - A blessing cannot help with an impossible task or a chance die. A curse always leaves at least one ordinary die.
  - You cannot lay a new blessing or curse on someone until your last one on them is used up.
  - When several singers sway one roll, apply only the largest blessing and the largest curse, one against the other.

  **Benefit.** For 1 Vitality, another spook gains +2 dice on their next action with the Horror you support, however long that task takes.
