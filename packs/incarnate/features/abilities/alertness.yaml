name: Alertness
type: feature
icon: awareness
description: |
  You are already moving while others are still turning to look. Add +15 to initiative checks, and +15 to Perception checks when something happens suddenly or would catch you off guard.
system:
  category: abilities
  cost: 35
  rules:
    initiative: { kind: check, targets: [initiative], value: 15 }
    sudden: { kind: check, targets: [perception], value: 15, situation: Sudden or surprising }
