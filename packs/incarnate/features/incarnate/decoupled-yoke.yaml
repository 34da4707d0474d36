name: Decoupled Yoke
type: feature
icon: breaking-chain
description: |
  You can borrow a past life's strengths and leave its burdens behind. Make a Will check each time you channel a trait. If you succeed, that Channel brings none of the life's Disadvantages with it. If an Epiphany gave you this Feature, you need no check.

  You cannot also have [Weighty Yoke](feature:weighty-yoke).

  **Thema:** −2.
system:
  category: incarnate
  cost: 35
  rules:
    yoke: { kind: behaviour, behaviour: decoupled-yoke }
    thema: { kind: rating, targets: [thema], value: -2 }
    excludes: { kind: exclude, targets: [weighty-yoke] }
