name: Quick Learner
type: feature
icon: graduate-cap
description: |
  You need to be shown only once. Choose one Skill, or take this Feature for all Skills. Learning or raising an affected Skill costs 20% less, during character creation and afterwards.

  Apply any surcharge first, then add your discounts together and take them off. Round the price of each purchase down, to no less than 1 CP. The discount from [Polyglot](feature:polyglot) is the same one and counts only once.

  Quick Learner cannot be applied to [Precognition](feature:precognition).
system:
  category: abilities
  cost: 10
  subject: skill
  allSkillsCost: 100
  repeatable: true
  rules:
    discount: { kind: price, behaviour: knack, targets: [chosen], value: -20 }
    instrument: { kind: exclude, pick: musical-instrument, targets: [tone-deaf] }
    singing: { kind: exclude, pick: singing, targets: [tone-deaf] }
    precognition: { kind: exclude, pick: precognition, targets: [precognition] }
