name: Aptitude
type: feature
icon: skills
description: |
  One Skill of your choice comes so naturally that its limiting Attribute no longer caps it. You still pay the usual price for each rating. If you are a [Child](feature:child), this Skill may also start above 50.

  Take Aptitude again for each further Skill. It cannot be applied to [Precognition](feature:precognition).
system:
  category: abilities
  cost: 15
  subject: skill
  repeatable: true
  rules:
    unlimited: { kind: behaviour, behaviour: no-limit, targets: [chosen] }
    instrument: { kind: exclude, pick: musical-instrument, targets: [tone-deaf] }
    singing: { kind: exclude, pick: singing, targets: [tone-deaf] }
    precognition: { kind: exclude, pick: precognition, targets: [precognition] }
