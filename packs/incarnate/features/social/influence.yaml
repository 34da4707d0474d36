name: Influence
type: feature
icon: organigram
description: |
  In one sphere of public life you help shape policy, and people tell you things and do as you ask. Routine information and services cost you nothing unless you abuse the privilege. Anything larger may take a bribe, a favour or a threat.

  Choose a domain: Academic, Corporate, Elite, Legal, Media, Medical, Military, Occult, Police, Political, Religious, Transportation or Underworld. Take the Feature again for each further domain.

  The level reflects both the weight of your word and how many people, or how much ground, it covers.

  | Level | Comparable standing |
  | --- | --- |
  | Minor | A town paper's columnist (Media) |
  | Moderate | The head of a regional hospital (Medical) |
  | Major | A big city's deputy police commissioner (Police) |
  | Dominant | The head of a world-renowned university (Academic) |
system:
  category: social
  minLevel: 1
  maxLevel: 4
  tiers:
    - { level: 1, label: Minor, cost: 15 }
    - { level: 2, label: Moderate, cost: 30 }
    - { level: 3, label: Major, cost: 45 }
    - { level: 4, label: Dominant, cost: 60 }
  options:
    - { group: Domain, slug: academic, label: Academic, cost: 0 }
    - { group: Domain, slug: corporate, label: Corporate, cost: 0 }
    - { group: Domain, slug: elite, label: Elite, cost: 0 }
    - { group: Domain, slug: legal, label: Legal, cost: 0 }
    - { group: Domain, slug: media, label: Media, cost: 0 }
    - { group: Domain, slug: medical, label: Medical, cost: 0 }
    - { group: Domain, slug: military, label: Military, cost: 0 }
    - { group: Domain, slug: occult, label: Occult, cost: 0 }
    - { group: Domain, slug: police, label: Police, cost: 0 }
    - { group: Domain, slug: political, label: Political, cost: 0 }
    - { group: Domain, slug: religious, label: Religious, cost: 0 }
    - { group: Domain, slug: transportation, label: Transportation, cost: 0 }
    - { group: Domain, slug: underworld, label: Underworld, cost: 0 }
  repeatable: true
  narrative: true
