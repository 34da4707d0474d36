name: Enemy
type: feature
icon: backstab
description: |
  Someone hates you, works against you when the chance comes, and may want you dead. Decide how the feud began and what lengths they will go to; the GM takes it from there.

  Make three choices. The mildest enemy is worth 10 CP, and each harsher choice adds to that, up to 80 CP in all.

  | Choice | Adds nothing | Worse | Worst |
  | --- | --- | --- | --- |
  | Power | Minor | Major (10 CP) | Dominant (20 CP) |
  | Number | One person | A group of 2–5 (10 CP) | A group of 6 or more (20 CP) |
  | Animosity | Moderate | Major (15 CP) | Severe (30 CP) |
system:
  category: social
  cost: -10
  options:
    - { group: Power, slug: minor-power, label: Minor power, cost: 0 }
    - { group: Power, slug: major-power, label: Major power, cost: -10 }
    - { group: Power, slug: dominant-power, label: Dominant power, cost: -20 }
    - { group: Number, slug: one-person, label: One person, cost: 0 }
    - { group: Number, slug: small-group, label: Small group, cost: -10 }
    - { group: Number, slug: large-group, label: Large group, cost: -20 }
    - { group: Animosity, slug: moderate-animosity, label: Moderate animosity, cost: 0 }
    - { group: Animosity, slug: major-animosity, label: Major animosity, cost: -15 }
    - { group: Animosity, slug: severe-animosity, label: Severe animosity, cost: -30 }
  subject: text
  subjectLabel: Your enemy
  repeatable: true
  narrative: true
