name: Visible Chroma
type: feature
icon: beams-aura
description: |
  For as long as you channel any trait, your Chroma gives off a dim glow that anyone can see, and in public it is sure to be noticed. You may choose a different telltale instead, so long as it can be seen or heard.

  You cannot also have [Concealed Chroma](feature:concealed-chroma).
system:
  category: incarnate
  cost: -40
  rules:
    glow: { kind: behaviour, behaviour: visible-chroma }
    excludes: { kind: exclude, targets: [concealed-chroma] }
