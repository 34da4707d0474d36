name: Animal Affinity
type: feature
icon: paw-heart
description: |
  Every Skill that deals with animals gains +10, including [Ride](skill:ride), [Animal Handling](skill:animal-handling) and, where animals are the subject, [Biology](skill:biology).

  Creatures of all kinds are easy in your company. Pests mostly leave you alone, wary beasts see no threat in you, and even a maddened one may settle.
system:
  category: abilities
  cost: 25
  rules:
    animals: { kind: check, targets: [animal-handling, falconry, ride, veterinarian], value: 10 }
    subject:
      { kind: check, targets: [agriculture, biology, tracking, woodcraft], value: 10, situation: Concerns animals }
