name: Lackluster Destiny
type: feature
icon: falling-star
description: |
  Your calling is a faint one. Halve the Balance you gain from acting on your Destiny, rounding down. Points regained by testing your Balance are not halved.

  You cannot also have [Glorious Destiny](feature:glorious-destiny) (house rule).

  **Thema:** −10.
system:
  category: incarnate
  cost: -40
  rules:
    gain: { kind: rating, targets: [destiny-gain], value: -50 }
    thema: { kind: rating, targets: [thema], value: -10 }
    excludes: { kind: exclude, targets: [glorious-destiny] }
