name: Phobia
type: feature
icon: terror
description: |
  Something reasonably commonplace, such as heights or deep water, terrifies you beyond reason. To stay near it, or to do the thing you dread, you must pass a Will check at −10 for each level, up to −40 at level 4. If you fail, you will usually do whatever it takes to get away.
system:
  category: mental
  cost: -10
  maxLevel: 4
  subject: text
  subjectLabel: What you fear
  repeatable: true
  rules:
    fear:
      {
        kind: offer,
        targets: [will],
        value: -10,
        perLevel: true,
        situation: Face your fear,
        success: You stand your ground.,
        failure: You do all you can to get away.,
      }
