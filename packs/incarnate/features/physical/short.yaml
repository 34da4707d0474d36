name: Short
type: feature
icon: resize
description: |
  You stand no more than 5′2″ (157 cm) if you are a woman, or 5′5″ (165 cm) if you are a man. You move at least 20% slower than other people, crowds block your view, and a world built for taller bodies may hinder you in other ways. Hiding can be easier.

  A [Child](feature:child) cannot take this Feature. You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: -10
  yoke: never
  rules:
    child: { kind: exclude, targets: [child] }
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
