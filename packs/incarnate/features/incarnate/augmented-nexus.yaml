name: Augmented Nexus
type: feature
icon: mesh-network
description: |
  Your mind has room for several Currents at once. Each level adds one to the usual limit of two channelled traits, for as many as five. Every trait still needs its own Channel check.

  You cannot also have [Weak Nexus](feature:weak-nexus) (house rule).
system:
  category: incarnate
  cost: 20
  maxLevel: 3
  rules:
    slots: { kind: rating, targets: [channel-slots], value: 1, perLevel: true }
    excludes: { kind: exclude, targets: [weak-nexus] }
