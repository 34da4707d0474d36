name: Pathological Liar
type: feature
icon: liar
description: |
  Untruths thread through nearly all you say, often without your noticing. Staying honest for the length of a scene takes a Will check at −20.
system:
  category: mental
  cost: -25
  rules:
    honest:
      {
        kind: offer,
        targets: [will],
        value: -20,
        situation: Stay honest for a scene,
        success: You keep to the truth this scene.,
        failure: The lies slip out.,
      }
