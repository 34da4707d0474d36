name: Shield
type: merit
icon: magic-shield
description: |
  The body you leave behind as a [Sleeper](lament:sleeper) or [Skimmer](lament:skimmer) is no easy lodging for a Spectre.

  Whenever something tries to possess you, roll Wits + Stamina. On a success you know of it, and can hurry back if you have the means. While you are projecting, each attempt on your body loses dice, and from three dots it wounds the intruder as well.

  |Dots|Possession roll|Damage per attempt|
  |-|-|-|
  |1|−1 die|None|
  |2|−2 dice|None|
  |3|−3 dice|3 lethal|
  |4|−4 dice|5 lethal|
  |5|−5 dice|10 lethal|

  From four dots, you also sense anyone who comes too near your empty body.
