name: One Eye
type: feature
icon: eyepatch
description: |
  With a single eye, you judge depth poorly and miss what lies to one side. Checks take −20 when they depend on depth perception or on peripheral vision on that side.
system:
  category: physical
  cost: -25
  rules:
    depth:
      {
        kind: check,
        targets: [perception, agility, perception-skills, agility-skills, artillery, climbing],
        value: -20,
        situation: Needs depth or side vision,
      }
