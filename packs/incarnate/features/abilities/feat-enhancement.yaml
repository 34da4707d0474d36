name: Feat Enhancement
type: feature
icon: star-struck
description: |
  Brilliance visits you twice as often as it does other people. On affected checks, a roll up to one fifth of your modified rating, rounded down, is a Feat, instead of the usual tenth. You still need a rating of at least 10 to score one, and your chance of a Botch is unchanged.

  - **One Skill:** only checks with that Skill are affected. You can take this again for other Skills.
  - **All Skills:** every Skill check is affected, and every Attribute check too.

  Feat Enhancement cannot be applied to [Precognition](feature:precognition).
system:
  category: abilities
  cost: 20
  subject: skill
  allSkillsCost: 200
  repeatable: true
  rules:
    feat: { kind: check, behaviour: double-feat, targets: [chosen] }
    attributes: { kind: check, behaviour: double-feat, pick: all, targets: [attributes] }
    precognition: { kind: exclude, pick: precognition, targets: [precognition] }
