name: Modern Incarnation
type: feature
icon: modern-city
description: |
  One of your past lives died only recently, probably a few years at most before you were born. It is at home in the modern world, what it knows is still useful, and its era places practically no limit on the Skills and other abilities it can have.

  You can take this Feature only once, and cannot also have [Anachronism](feature:anachronism).

  Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: 15
  rules:
    excludes: { kind: exclude, targets: [anachronism] }
