name: Contacts
type: feature
icon: rotary-phone
description: |
  One or more well-placed people think kindly of you and will usually help with matters in their own sphere. Your level is the level of [Influence](feature:influence) they hold there: Minor, Moderate, Major or Dominant. You need no Influence yourself.

  Choose one domain each time you take this Feature: Academic, Corporate, Elite, Legal, Media, Medical, Military, Occult, Police, Political, Religious, Transportation or Underworld.
system:
  category: social
  minLevel: 1
  maxLevel: 4
  tiers:
    - { level: 1, label: Minor, cost: 10 }
    - { level: 2, label: Moderate, cost: 15 }
    - { level: 3, label: Major, cost: 20 }
    - { level: 4, label: Dominant, cost: 25 }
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
