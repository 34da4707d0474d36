name: Glorious Destiny
type: feature
icon: sunbeams
description: |
  Every step towards your Destiny carries you further than it would another. Multiply the Balance you gain from acting on your Destiny by 1.5, rounding down. Points regained by testing your Balance are not multiplied.

  You cannot also have [Lackluster Destiny](feature:lackluster-destiny) (house rule).

  **Thema:** +10.
system:
  category: incarnate
  cost: 40
  rules:
    gain: { kind: rating, targets: [destiny-gain], value: 50 }
    thema: { kind: rating, targets: [thema], value: 10 }
    excludes: { kind: exclude, targets: [lackluster-destiny] }
