name: Weighty Yoke
type: feature
icon: weight-crush
description: |
  A past life's burdens stay on your shoulders after its gifts have gone. When a Channel ends, you keep the Disadvantages it brought until you pass a Will check.

  If you fail, you cannot try again for 24 hours. On a Botch, the GM may also make one of those Disadvantages yours for good.

  You cannot also have [Decoupled Yoke](feature:decoupled-yoke).

  **Thema:** +2.
system:
  category: incarnate
  cost: -40
  rules:
    yoke: { kind: behaviour, behaviour: weighty-yoke }
    thema: { kind: rating, targets: [thema], value: 2 }
    excludes: { kind: exclude, targets: [decoupled-yoke] }
