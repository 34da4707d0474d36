name: Uneducated
type: feature
icon: school-bag
description: |
  Your schooling ended before you finished secondary school. Take −10 on every Attribute or Skill check that calls for book learning.

  Skills that depend on secondary or higher education, such as [Finance](skill:finance), [Forensics](skill:forensics) and [Psychology](skill:psychology), are closed to you at character creation. Whether you can read is a separate matter: see [Illiterate](feature:illiterate).
system:
  category: abilities
  cost: -35
  rules:
    learning: { kind: check, targets: [attributes, skills], value: -10, situation: Needs book learning }
    start: { kind: behaviour, behaviour: starting-cap, targets: [finance, forensics, psychology] }
