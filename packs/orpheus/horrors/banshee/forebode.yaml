name: Forebode
type: horror
icon: crystal-ball
description: |
  Put a question about one particular person, place or thing, and a vision of its past or future answers. Take an instant action, spend 0–5 Vitality and roll Wits + Empathy.

  |Vitality|Furthest reach, either way|Vision lasts|
  |-|-|-|
  |0|1 hour|1 turn|
  |1|1 day|2 turns|
  |2|1 week|3 turns|
  |3|1 month|4 turns|
  |4|1 year|5 turns|
  |5|10 years|6 turns|

  |Successes|Looking back|Looking ahead|
  |-|-|-|
  |1|A blur|An event, with nothing to place it|
  |2|A sharp picture, faintly heard|An event and some of its circumstances|
  |3|Sharp to both eye and ear|An event that bears on your question|
  |4|A sharp scene you can move around in|A future that bears on it, and at least one alternative|
  |5+|The whole event, played through|The very future you asked about, and every possibility branching from its key event|

  **Benefit.** For 1 Vitality, one Horror of another spook has 9-again for a turn.
