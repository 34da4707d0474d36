name: Fame
type: feature
icon: red-carpet
description: |
  Your work or your everyday life has made you known to strangers. The level measures both how far your name has travelled and how many people it has reached. Your trade decides the manner of it: a performer is stopped in the street, while a scholar may be only a name to a narrow circle.

  | Level | People who know your name |
  | --- | --- |
  | Local legend | 1–5% |
  | Regional figure | 6–10% |
  | State or provincial personage | 11–29% |
  | National hero | 30–59% |
  | International superstar | 60% or more |
system:
  category: social
  minLevel: 1
  maxLevel: 5
  tiers:
    - { level: 1, label: Local legend, cost: 10 }
    - { level: 2, label: Regional figure, cost: 20 }
    - { level: 3, label: State or provincial personage, cost: 30 }
    - { level: 4, label: National hero, cost: 50 }
    - { level: 5, label: International superstar, cost: 70 }
  narrative: true
