name: Thick-Skinned
type: feature
icon: rhinoceros-horn
description: |
  Blows do you less harm than they should. When an attack still deals damage after armour, reduce that damage by 2, to no less than 1. An attack that your armour stops completely still deals none.

  You cannot also be [Thin-Skinned](feature:thin-skinned) (house rule).
system:
  category: physical
  cost: 40
  rules:
    skin: { kind: rating, targets: [damage-taken], value: -2 }
    opposite: { kind: exclude, targets: [thin-skinned] }
