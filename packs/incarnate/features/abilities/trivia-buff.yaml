name: Trivia Buff
type: feature
icon: light-bulb
description: |
  Odd facts stick to you like burrs. Whenever you like, pass an Intelligence check to dredge up a stray detail from any field, whether or not you have studied it. A detail is all you get: it brings no deeper understanding and no practical ability.
system:
  category: abilities
  cost: 20
  rules:
    recall:
      {
        kind: offer,
        targets: [intelligence],
        situation: Recall a stray fact,
        success: A detail comes to you.,
        failure: Nothing comes to mind.,
      }
