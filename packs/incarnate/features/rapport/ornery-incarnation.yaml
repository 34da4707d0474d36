name: Ornery Incarnation
type: feature
icon: confrontation
description: |
  One of your past lives is sour by nature or has something against you; decide why. Each level gives −5 on Channel checks to draw on that life.

  If its Will check for possession is a Basic, Good or Excellent success, it may withhold the trait unless you pass a Will check of your own. A Feat means possession, as usual.

  The same life cannot have [Studious Incarnation](feature:studious-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: -30
  maxLevel: 5
  repeatable: true
  rules:
    grudging: { kind: check, targets: [channel], value: -5, perLevel: true }
    refusal: { kind: behaviour, behaviour: ornery }
    excludes: { kind: exclude, targets: [studious-incarnation] }
