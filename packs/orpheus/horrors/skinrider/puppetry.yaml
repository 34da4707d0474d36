name: Puppetry
type: horror
icon: puppet
description: |
  You slip inside a living person and take the reins. Take an instant action, spend 0–5 Vitality and roll Presence + Persuasion + Vitality spent, contested by the host's Resolve + Composure. Knowing the host is worth +1 to +3 dice. You need more successes than they get; a tie keeps you out.

  While riding, you use your own Mental and Social Attributes and the host's Physical ones. Dead-eyes cannot find you unless you choose to show yourself. Vitality sets how much control you have, and each row keeps the abilities of those before it.

  |Vitality|Control|
  |-|-|
  |0|You nudge what the host is already doing.|
  |1|You direct their actions, but must roll again each turn to keep hold. Their Physical Attributes count as 1.|
  |2|You command them fully while you concentrate. Their Physical Attributes still count as 1.|
  |3|You command them effortlessly, with their full Physical Attributes. Their mind is smothered and they will remember none of it.|
  |4|You can roll Resolve + Presence to borrow 1 dot of a Skill they have.|
  |5|All their memories lie open, and that roll borrows up to 5 dots of Skills.|

  Your own successes, not your margin, set how long you stay. Count no more of them than the Vitality spent plus one.

  |Successes|Duration|Vitality needed|
  |-|-|-|
  |1|1 turn|0|
  |2|1 minute|1|
  |3|1 scene|2|
  |4|1 day|3|
  |5+|No limit|4|

  **Benefit.** For 1 Vitality, another spook gains +2 dice on a Horror rolled with a Mental Attribute.
