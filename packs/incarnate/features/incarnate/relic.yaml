name: Relic
type: feature
icon: glowing-artifact
description: |
  You own something that one of your past lives held dear, and it is probably worth a good deal of money too. Choose the object, the life and the one Skill most closely bound up with it. Each level gives you:

  - +10 on Channel checks to draw that Skill from that life;
  - +5 on checks with the Skill itself.

  The level reflects how much the object meant to its owner: a surgeon's spare lancet might be level 1, and the case of instruments they carried through a war level 5. Take this Feature separately for each relic.
system:
  category: incarnate
  cost: 15
  maxLevel: 5
  subject: skill
  repeatable: true
  bonded: true
  rules:
    draw: { kind: check, targets: ["channel:chosen"], value: 10, perLevel: true }
    use: { kind: check, targets: [chosen], value: 5, perLevel: true }
