name: Mentor
type: feature
icon: teacher
description: |
  You remain close to the Incarnate who taught you, most often a member of your own Order. They serve as one of your [Contacts](feature:contacts) in the Occult domain.

  While you train with them, you pay fewer CP to learn Rituals, to raise your Channel, and to learn or raise Intelligence-based Skills: 5% less with a Minor mentor, 10% with a Moderate, 15% with a Major and 20% with a Dominant one.

  They can teach you only what they know better than you do. For especially hard lessons, the GM may ask for a long course of study or an [Instruction](skill:instruction) check from your mentor.

  The discount applies at character creation too. Add it to any others and apply the total after surcharges, rounding each purchase down to no less than 1 CP.
system:
  category: incarnate
  minLevel: 1
  maxLevel: 4
  tiers:
    - { level: 1, label: Minor, cost: 15 }
    - { level: 2, label: Moderate, cost: 30 }
    - { level: 3, label: Major, cost: 45 }
    - { level: 4, label: Dominant, cost: 60 }
  subject: text
  subjectLabel: Your mentor
  rules:
    lessons: { kind: price, targets: [intelligence-skills, channel, rituals], value: -5, perLevel: true }
