name: Virtuoso
type: feature
icon: violin
description: |
  One pursuit has had the best of you, and the rest have had the leavings. A Skill of your choice gains +30 and is no longer capped by its limiting Attribute, exactly as with [Aptitude](feature:aptitude). Each of your other Skills takes −5. Attributes and their checks are untouched.

  You can take Virtuoso only once, and it cannot be applied to [Precognition](feature:precognition).
system:
  category: abilities
  cost: 30
  subject: skill
  rules:
    mastery: { kind: check, targets: [chosen], value: 30 }
    neglect: { kind: check, targets: [skills], except: [chosen], value: -5 }
    unlimited: { kind: behaviour, behaviour: no-limit, targets: [chosen] }
    instrument: { kind: exclude, pick: musical-instrument, targets: [tone-deaf] }
    singing: { kind: exclude, pick: singing, targets: [tone-deaf] }
    precognition: { kind: exclude, pick: precognition, targets: [precognition] }
