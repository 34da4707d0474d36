name: Light Sleeper
type: feature
icon: semi-closed-eye
description: |
  Six hours a night is all the rest you need, though sound sleep can be hard to come by. However abruptly you are woken, you are fully alert and can act at once.
system:
  category: physical
  cost: 15
  narrative: true
