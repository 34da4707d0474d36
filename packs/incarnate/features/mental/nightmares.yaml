name: Nightmares
type: feature
icon: haunting
description: |
  Dreadful dreams come to you on many nights. The GM narrates the worst of them, and you may not always be sure that you are dreaming. After an especially bad one, the GM may put −10 on your checks for the whole of the following day.
system:
  category: mental
  cost: -20
  rules:
    nightmare:
      { kind: activation, situation: Wake from a nightmare, lasts: 86400, success: The dream stays with you all day. }
    shaken: { kind: check, during: nightmare, targets: [all], value: -10 }
