name: Oblivious
type: feature
icon: thought-bubble
description: |
  Your senses work well enough, but your mind is elsewhere. All your Perception checks take −20, although you can make out anything that someone draws to your notice.

  You can declare that you are concentrating and try a Will check. Success lifts the penalty for roughly 10 minutes.
system:
  category: mental
  cost: -25
  rules:
    elsewhere: { kind: check, targets: [perception], value: -20 }
    attend:
      {
        kind: activation,
        targets: [will],
        situation: Pay attention,
        lasts: 600,
        success: You are alert for 10 minutes.,
        failure: Your mind is still elsewhere.,
      }
    attentive: { kind: check, during: attend, targets: [perception], value: 20 }
