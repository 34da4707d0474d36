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
