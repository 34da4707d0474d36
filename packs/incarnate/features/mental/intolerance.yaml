name: Intolerance
type: feature
icon: thumb-down
description: |
  You loathe a certain kind of person, thing or situation, and it shows whenever you meet it. The GM must approve your choice. The penalty is −10 for each level, up to −40 at level 4.

  - **People:** your Charisma checks with them take the penalty.
  - **Situations:** you stay away unless you pass a Will check with the penalty.
system:
  category: mental
  cost: -10
  maxLevel: 4
  subject: text
  subjectLabel: What you cannot abide
  repeatable: true
  rules:
    people: { kind: check, targets: [charisma], value: -10, perLevel: true, situation: Someone you loathe }
    endure:
      {
        kind: offer,
        targets: [will],
        value: -10,
        perLevel: true,
        situation: Put up with it,
        success: You can bear it.,
        failure: You stay away.,
      }
