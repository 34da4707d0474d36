name: Crippled
type: feature
icon: knee-bandage
description: |
  Lasting damage to one leg or both limits how you get about. Checks that involve movement take −20, and your Agility counts as 20 lower when it resists an attack.
system:
  category: physical
  cost: -40
  rules:
    movement:
      {
        kind: check,
        targets: [strength, agility, endurance, agility-skills, climbing],
        value: -20,
        situation: Involves movement,
      }
    defence: { kind: rating, targets: [defence], value: -20 }
