name: Curiosity
type: feature
icon: magnifying-glass
description: |
  An unanswered question is an itch you have to scratch. On meeting something mysterious or unknown, you look into it at once, whatever it may cost you, unless you pass a Will check.
system:
  category: mental
  cost: -15
  rules:
    resist:
      {
        kind: offer,
        targets: [will],
        situation: Leave a mystery alone,
        success: You let it be.,
        failure: You look into it at once.,
      }
