name: Technophile
type: feature
icon: circuitry
description: |
  Engines, wiring and circuits give up their secrets to you. Add +10 to each of these Skills that you have learned: [Computer](skill:computer), [Electronics](skill:electronics), [Mechanic](skill:mechanic) and [Mechanical Engineer](skill:mechanical-engineer).

  You cannot also have [Anachronism](feature:anachronism).
system:
  category: abilities
  cost: 40
  rules:
    knack:
      { kind: check, targets: [computer, electronics, mechanic, mechanical-engineer], except: [untrained], value: 10 }
    anachronism: { kind: exclude, targets: [anachronism] }
