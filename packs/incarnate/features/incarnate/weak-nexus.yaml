name: Weak Nexus
type: feature
icon: plug
description: |
  One Current is all you can carry. You can channel only one trait at a time instead of the usual two.

  You cannot also have [Augmented Nexus](feature:augmented-nexus) (house rule).
system:
  category: incarnate
  cost: -40
  rules:
    slots: { kind: rating, targets: [channel-slots], value: -1 }
    excludes: { kind: exclude, targets: [augmented-nexus] }
