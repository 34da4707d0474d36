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
system:
  shade: skinrider
  tier: 1
  benefit: { kind: dice, value: 2, needs: mental-attribute }
  steps:
    possess:
      order: 1
      label: Possess
      traits: [presence, persuasion]
      against: target:max-willpower
      behaviours: [contest, add-level, capped]
    hold:
      order: 2
      label: Keep control
      during: riding
      least: 1
      most: 1
      traits: [presence, persuasion]
      against: target:max-willpower
      behaviours: [contest, add-level]
    borrow: { order: 3, label: Borrow a Skill, during: riding, least: 4, traits: [resolve, presence] }
  results:
    control-0: { step: possess, on: [level-0], text: "You only nudge what the host is doing. A turn at most." }
    control-1:
      step: possess
      on: [level-1]
      text: "You steer, rolling each turn, with Physical Attributes of 1. A minute at most."
    control-2:
      step: possess
      on: [level-2]
      text: "You command while you concentrate, with Physical Attributes of 1. A scene at most."
    control-3:
      step: possess
      on: [level-3]
      text: "You command the whole body with ease, and the host will not remember. A day at most."
    control-4:
      step: possess
      on: [level-4]
      text: "Easy command that the host forgets, and you can borrow 1 Skill dot. No time limit."
    control-5:
      step: possess
      on: [level-5]
      text: "Easy command that the host forgets, their memories, and up to 5 Skill dots. No time limit."
    stay-1: { step: possess, on: [successes-1], text: "You can stay for 1 turn." }
    stay-2: { step: possess, on: [successes-2], text: "You can stay for 1 minute." }
    stay-3: { step: possess, on: [successes-3], text: "You can stay for the scene." }
    stay-4: { step: possess, on: [successes-4], text: "You can stay for 1 day." }
    stay-5: { step: possess, on: [successes-5], text: "You can stay for as long as you like." }
    ride-1: { step: possess, on: [successes-1], kind: ride, slug: riding, text: Possession, lasts: 3 }
    ride-2: { step: possess, on: [successes-2], kind: ride, slug: riding, text: Possession, lasts: 60 }
    ride-3: { step: possess, on: [successes-3], kind: ride, slug: riding, text: Possession, ends: scene }
    ride-4: { step: possess, on: [successes-4], kind: ride, slug: riding, text: Possession, lasts: 86400 }
    ride-5: { step: possess, on: [successes-5], kind: ride, slug: riding, text: Possession }
    held: { step: hold, on: [success], text: "You keep control this turn." }
    slipped: { step: hold, on: [failure], text: "The host throws you out." }
    ejected: { step: hold, on: [failure], who: both, kind: end }
    borrow-4: { step: borrow, on: [success, level-4], text: "You can use 1 dot of one of the host’s Skills." }
    borrow-5: { step: borrow, on: [success, level-5], text: "You can use up to 5 dots of the host’s Skills." }
  rules:
    known: { targets: [possess, keep-control], value: 1, times: 3, situation: You know the host }
    hidden: { during: riding, kind: behaviour, behaviour: unseen }
    clumsy-1:
      during: riding
      pick: level-1
      kind: rating
      behaviour: at-most
      targets: [strength, dexterity, stamina]
      value: 1
    clumsy-2:
      during: riding
      pick: level-2
      kind: rating
      behaviour: at-most
      targets: [strength, dexterity, stamina]
      value: 1
