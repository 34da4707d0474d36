name: Concealed Chroma
type: feature
icon: invisible
description: |
  Other Incarnates see no aura when they look at you. No Perception check can reveal your Sigils, your Stigmata or anything else about your Thema. The drawback is that some will doubt you are one of them, and take you for a Medium, a pretender to past lives.

  You cannot also have [Visible Chroma](feature:visible-chroma).
system:
  category: incarnate
  cost: 20
  rules:
    hidden: { kind: behaviour, behaviour: hidden-chroma }
    excludes: { kind: exclude, targets: [visible-chroma] }
