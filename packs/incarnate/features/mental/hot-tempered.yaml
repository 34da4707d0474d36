name: Hot-tempered
type: feature
icon: angry-eyes
description: |
  Your fuse is short. The GM can call for a Will check whenever something annoys you. Fail, and you turn on the cause, shouting or hurling whatever is to hand. Given enough provocation, you attack.
system:
  category: mental
  cost: -25
  rules:
    temper:
      {
        kind: offer,
        targets: [will],
        situation: Keep your temper,
        success: You swallow your anger.,
        failure: You turn on whatever annoyed you.,
      }
