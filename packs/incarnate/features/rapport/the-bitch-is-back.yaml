name: The Bitch is Back
type: feature
icon: shadow-grasp
description: |
  One of your past lives helps itself to your body uninvited. At least once a story, and probably more often, the GM announces that it has taken over. This works like any other possession, but lasts from 24 hours to as much as a week.

  The same life cannot have [Blocked Incarnation](feature:blocked-incarnation).

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: -60
  repeatable: true
  rules:
    intruder: { kind: behaviour, behaviour: intruder }
    excludes: { kind: exclude, targets: [blocked-incarnation] }
