name: Dull Senses
type: feature
icon: spectacles
description: |
  One of your senses is very weak. Choose sight, hearing, smell, taste or touch: Perception checks that use it take −20.

  Each weak sense is a separate Feature.
system:
  category: perception
  options:
    - { group: Sense, slug: sight, label: Sight, cost: -25 }
    - { group: Sense, slug: hearing, label: Hearing, cost: -25 }
    - { group: Sense, slug: smell, label: Smell, cost: -15 }
    - { group: Sense, slug: taste, label: Taste, cost: -15 }
    - { group: Sense, slug: touch, label: Touch, cost: -15 }
  repeatable: true
  rules:
    sight: { kind: check, pick: sight, targets: [perception], value: -20, situation: Relies on sight }
    hearing: { kind: check, pick: hearing, targets: [perception], value: -20, situation: Relies on hearing }
    smell: { kind: check, pick: smell, targets: [perception], value: -20, situation: Relies on smell }
    taste: { kind: check, pick: taste, targets: [perception], value: -20, situation: Relies on taste }
    touch: { kind: check, pick: touch, targets: [perception], value: -20, situation: Relies on touch }
