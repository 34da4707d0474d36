name: Oblivious
type: feature
icon: thought-bubble
description: |
  Your senses work well enough, but your mind is elsewhere. All your Perception checks take −20, although you can make out anything that someone draws to your notice.

  You can declare that you are concentrating and try a Will check. Success lifts the penalty for roughly 10 minutes.
system:
  category: mental
  cost: -25
