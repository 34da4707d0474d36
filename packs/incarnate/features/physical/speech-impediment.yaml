name: Speech Impediment
type: feature
icon: chat-bubble
description: |
  A stammer, a heavy lisp or something similar makes your words harder to follow. When a check depends on speaking clearly, it takes −10. Bring it into your portrayal where you can.
system:
  category: physical
  cost: -15
