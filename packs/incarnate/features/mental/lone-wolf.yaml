name: Lone Wolf
type: feature
icon: wolf-howl
description: |
  Partners only get under your feet. Any check you make as part of a joint effort takes −15.
system:
  category: mental
  cost: -15
