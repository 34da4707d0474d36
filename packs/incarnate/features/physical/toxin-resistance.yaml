name: Toxin Resistance
type: feature
icon: poison-bottle
description: |
  Venom, poison, drink and drugs all have trouble bringing you down. Add +20 to Endurance checks against any chemical acting on your body, whether it was grown or manufactured.
system:
  category: physical
  cost: 10
  rules:
    toxins: { kind: check, targets: [endurance], value: 20, situation: "Against poison, drink or drugs" }
