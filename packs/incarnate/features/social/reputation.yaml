name: Reputation
type: feature
icon: laurel-crown
description: |
  Word of you has gone round among your peers, to your credit or to your shame. Positive levels are a good name and an Advantage; negative levels are a bad name and a Disadvantage.

  With anyone who knows who you are, checks of Charisma and of Charisma-based Skills take +5 for each positive level or −5 for each negative one, up to five levels either way.
system:
  category: social
  cost: 15
  minLevel: -5
  maxLevel: 5
  rules:
    known:
      { kind: check, targets: [charisma, charisma-skills], value: 5, perLevel: true, situation: They know who you are }
