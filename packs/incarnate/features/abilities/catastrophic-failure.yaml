name: Catastrophic Failure
type: feature
icon: cogsplosion
description: |
  Your slips have a way of turning into disasters. Choose either one Skill with a base rating of at least 50, or all Skills. You cannot pick several, and you cannot pick [Precognition](feature:precognition).

  On affected checks, twice as many rolls as usual are Botches, counting down from 00. However high your rating, 99 and 00 always Botch, even where the roll would otherwise succeed. At a rating of 60, for instance, you Botch on 93 or more instead of 97 or more. Your chance of a Feat is unchanged.
system:
  category: abilities
  cost: -10
  subject: skill
  allSkillsCost: -100
  rules:
    botch: { kind: check, behaviour: double-botch, targets: [chosen] }
    requires: { kind: require, targets: [chosen], value: 50 }
    precognition: { kind: exclude, pick: precognition, targets: [precognition] }
