name: Studious Incarnation
type: feature
icon: open-book
description: |
  Death has not ended the education of one of your past lives. Whenever you are awarded experience, it receives the same number of CP, to be spent only on its own Attributes and Skills. This takes nothing from your award, and is not doubled as CP you hand over would be.

  The same life cannot have [Blocked Incarnation](feature:blocked-incarnation), [Ornery Incarnation](feature:ornery-incarnation) or [Weak Incarnation](feature:weak-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: 30
  repeatable: true
  rules:
    studious: { kind: behaviour, behaviour: studious }
    excludes: { kind: exclude, targets: [blocked-incarnation, ornery-incarnation, weak-incarnation] }
