name: Casanova
type: feature
icon: lipstick
description: |
  **Requires** Agility 60 and Charisma 60.

  You are an accomplished lover. No check is modified, but word gets around, and people who have heard it may think better or worse of you.
system:
  category: abilities
  cost: 25
  rules:
    requires: { kind: require, targets: [agility, charisma], value: 60 }
