name: Storm-Wending
type: horror
icon: teleport
description: |
  The Stormwall touches every part of Twilight, and you use it as a short cut. Take an instant action and spend 0–5 Vitality to jump, within the turn and with no roll, to a spot that is in view or that you have seen before.

  |Vitality|Greatest distance|Passengers|
  |-|-|-|
  |0|5 feet|0|
  |1|10 yards|0|
  |2|100 yards|0|
  |3|100 yards|1|
  |4|1,000 yards|2|
  |5|10,000 yards|4|

  - **Dodging.** Fold a 0 Vitality jump into a Dodge and your Defense is tripled rather than doubled.
  - **Taking position.** When you jump for advantage in a fight, roll Wits + Composure reflexively and add the successes to your Initiative next turn.
  - **Abduction.** To take someone who resists, you must win a contest of Dexterity + Resolve.

  **Benefit.** For 1 Vitality, another spook may reroll two dice of their choice on a Horror's roll.
