name: Compulsive Honesty
type: feature
icon: scales
description: |
  Falsehood sticks in your throat. To lie or bend the truth on purpose, you must pass a Will check at −30, and even then you lack the practice: Perception checks to catch you out gain +20. You will not have someone else lie on your behalf. You remain free to keep silent, or to be honestly mistaken.

  You cannot also have [Rotten Liar](feature:rotten-liar) or [Skilled Liar](feature:skilled-liar).
system:
  category: mental
  cost: -40
  rules:
    lie:
      {
        kind: offer,
        targets: [will],
        value: -30,
        situation: Tell a lie,
        success: You get the words out.,
        failure: You tell the truth or keep silent.,
      }
    unpractised: { kind: check, behaviour: on-others, targets: [perception], value: 20, situation: Detecting a lie }
    liars: { kind: exclude, targets: [rotten-liar, skilled-liar] }
