name: Talkative
type: feature
icon: talk
description: |
  No silence is safe from you, and no conversation ends easily. Tasks that involve other people take you 10% longer.

  Where the chatter wears thin, the GM may penalise Charisma and related checks: −5 as a rule, and as much as −20.
system:
  category: mental
  cost: -15
  rules:
    chatter:
      { kind: check, targets: [charisma, charisma-skills], value: -5, situation: Your chatter wears thin, times: 4 }
