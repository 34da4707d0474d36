name: Wail
type: horror
icon: screaming
description: |
  Your voice gets under the skin, to soothe, to madden or to tear. Each use is an instant action with one of the three effects below. The living are affected only while you are manifested, though a bare voice is enough.

  **Calm or enrage (0–5 Vitality).** Roll Manipulation + Empathy − the highest Composure among your targets. Calming takes dice from their Physical pools; enraging takes dice from their Mental and Social pools. The mood holds for 1 turn plus 1 per Vitality spent. You can count only 1 success at 0 Vitality, 3 at 1 Vitality, and 5 at 2 or more.

  |Successes|Penalty|Most targets|Enough to sway|
  |-|-|-|-|
  |1|−1 die|1|Anyone, slightly|
  |2|−2 dice|2|An everyday temper or upset|
  |3|−3 dice|5|Real anger or real serenity|
  |4|−4 dice|10|Fresh grief or trained self-control|
  |5+|−5 dice|50|Frenzy or perfect inner peace|

  **Attack (2–5 Vitality).** The scream strikes everyone in range, allies included. Pay once, then roll Manipulation + Empathy − armour separately against each victim. Every success is 1 lethal damage. Armour that you ignore never falls below 0.

  **Shatter (4–5 Vitality).** Roll Manipulation + Empathy against an object in range and apply the successes as you would any damage to an object.

  |Vitality|Range|Armour ignored|Against objects|
  |-|-|-|-|
  |2|12 yards|0|Not possible|
  |3|13 yards|1|Not possible|
  |4|14 yards|2|Full Durability|
  |5|15 yards|3|Half Durability, rounded up|

  **Benefit.** For 1 Vitality, another spook's Horror doubles one of these: its range, its area or how many targets it takes.
