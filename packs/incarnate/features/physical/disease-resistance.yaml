name: Disease Resistance
type: feature
icon: antibody
description: |
  Illness struggles to get a grip on you. Endurance checks gain +20 both to avoid catching a disease and to fight off one you have caught.

  You cannot also be [Diseased](feature:diseased).
system:
  category: physical
  cost: 15
  rules:
    hardy: { kind: check, targets: [endurance], value: 20, situation: Against disease }
    diseased: { kind: exclude, targets: [diseased] }
