name: Amputee
type: feature
icon: amputation
description: |
  From birth or through injury, you lack a hand, arm, foot or leg, or have no use of it at all. Checks that need that part take −20. Without a foot or leg, your movement is also badly hampered; without a hand or arm, other tasks become difficult.

  Take this Feature once for each limb affected. A prosthesis may ease the penalties, and does not reduce the CP you gain.
system:
  category: physical
  repeatable: true
  options:
    - { group: Limb, slug: hand, label: Hand, cost: -30 }
    - { group: Limb, slug: arm, label: Arm, cost: -50 }
    - { group: Limb, slug: foot, label: Foot, cost: -30 }
    - { group: Limb, slug: leg, label: Leg, cost: -50 }
    - { group: Side, slug: left, label: Left, cost: 0 }
    - { group: Side, slug: right, label: Right, cost: 0 }
  rules:
    limb:
      {
        kind: check,
        targets: [strength, agility, endurance, skills, untrained],
        value: -20,
        situation: Needs the missing part,
      }
