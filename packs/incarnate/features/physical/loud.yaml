name: Loud
type: feature
icon: megaphone
description: |
  Your voice carries whether you want it to or not. It is good for getting attention, but your ordinary talk turns heads and is easily overheard, and you cannot manage a private whisper.
system:
  category: physical
  cost: -10
  narrative: true
