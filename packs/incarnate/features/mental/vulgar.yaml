name: Vulgar
type: feature
icon: bad-breath
description: |
  Your mouth is foul and your manners are worse. Getting through a scene without saying or doing something coarse takes a Will check.
system:
  category: mental
  cost: -15
  rules:
    manners:
      {
        kind: offer,
        targets: [will],
        situation: Mind your manners for a scene,
        success: You behave yourself this scene.,
        failure: Something coarse gets out.,
      }
