name: Allergies
type: feature
icon: pollen-dust
description: |
  Your body reacts violently to every contact with a certain substance. Agree two things with the GM:

  - **Rarity** is how often you meet it: uncommon, common (such as alcohol or bee stings) or very common (such as cotton or pollen).
  - **Severity** is what it does to you: moderate (such as hives), serious (such as swelling and dizziness) or deadly.

  A mere sniffle or itch does not qualify, nor does a substance so rare that you would hardly ever meet it.
system:
  category: physical
  cost: -10
  subject: text
  subjectLabel: What you react to
  repeatable: true
  options:
    - { group: Rarity, slug: uncommon, label: Uncommon, cost: 0 }
    - { group: Rarity, slug: common, label: Common, cost: -10 }
    - { group: Rarity, slug: very-common, label: Very common, cost: -20 }
    - { group: Severity, slug: moderate, label: Moderate, cost: 0 }
    - { group: Severity, slug: serious, label: Serious, cost: -10 }
    - { group: Severity, slug: deadly, label: Deadly, cost: -20 }
  narrative: true
