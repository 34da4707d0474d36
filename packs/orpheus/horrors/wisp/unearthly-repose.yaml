name: Unearthly Repose
type: horror
icon: aura
description: |
  You shine with a light that nobody wants to look away from. Take an instant action and spend 0–5 Vitality, with no roll. For a scene, the glow works on all who look at you, allies included, and you can use it in three ways. You may brighten it by paying the difference, up to 5 Vitality in all.

  - **Persuade.** Your Social rolls gain 1 die plus 1 per Vitality spent, so long as they carry no threat. At 4 or 5 Vitality, viewers grant any reasonable request.
  - **Calm (2 Vitality or more).** Anger drains away. Each turn a viewer spends gazing at you costs them a further −1 Initiative and −1 die on strenuous physical actions, down to a chance die.
  - **Beckon.** A target comes after you, willing or not. If they lose sight of you, they get a free Resolve + Composure roll to come to their senses.

  |Vitality|Persuade|You seem|A beckoned target|
  |-|-|-|-|
  |0|+1 die|Rather interesting|Comes one step closer|
  |1|+2 dice|Rather interesting|Drifts after you until something distracts them|
  |2|+3 dice|A friend to rely on|Follows until startled or touched|
  |3|+4 dice|A friend to rely on|Heeds only you, and follows until hit|
  |4|+5 dice|An intimate or a lover|Notices nothing else, and fights anyone who holds them back|
  |5|+6 dice|An intimate or a lover|Follows even into mortal danger|

  **Resisting.** A viewer who understands what you are doing may pay 1 Willpower point to roll Resolve + Composure − the Vitality you spent. The point buys the roll and adds no dice. Whoever breaks free is immune for the remainder of the scene, unless you put more Vitality into the glow.

  **Benefit.** For 1 Vitality, another spook gains +2 dice on a Horror rolled with a Social Attribute.
