name: Shy
type: feature
icon: hidden
description: |
  Company makes you awkward, and an audience makes it worse. Charisma and related checks take −5, and a further −5 for every ten people nearby who are listening to you. The total is never worse than −30.
system:
  category: mental
  cost: -30
  rules:
    awkward: { kind: check, targets: [charisma, charisma-skills], value: -5 }
    crowd: { kind: check, targets: [charisma, charisma-skills], value: -5, situation: Ten people listening, times: 5 }
