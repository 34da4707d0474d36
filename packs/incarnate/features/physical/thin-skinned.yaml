name: Thin-Skinned
type: feature
icon: bleeding-wound
description: |
  You bruise and bleed easily, or feel pain more than most. When an attack still deals damage after armour, add 2 to that damage. An attack that your armour stops completely still deals none.

  You cannot also be [Thick-Skinned](feature:thick-skinned) (house rule).
system:
  category: physical
  cost: -40
  rules:
    skin: { kind: rating, targets: [damage-taken], value: 2 }
    opposite: { kind: exclude, targets: [thick-skinned] }
