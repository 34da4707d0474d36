name: Loyal
type: feature
icon: shaking-hands
description: |
  Your word binds you. Breaking a promise, an oath or a contract, or otherwise betraying someone, takes a Will check at −20. If you pass and go through with it, guilt puts −10 on every other check you make for the next week.
system:
  category: mental
  cost: -20
  rules:
    betray:
      {
        kind: activation,
        targets: [will],
        value: -20,
        situation: Break your word,
        lasts: 604800,
        success: "You go through with it, and feel the guilt for a week.",
        failure: You keep faith.,
      }
    guilt: { kind: check, during: betray, targets: [all], value: -10 }
