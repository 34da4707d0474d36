name: Lone Wolf
type: feature
icon: wolf-howl
description: |
  Partners only get under your feet. Any check you make as part of a joint effort takes −15.
system:
  category: mental
  cost: -15
  rules:
    helped: { kind: check, targets: [helped], value: -15 }
    together: { kind: check, targets: [all], except: [helped], value: -15, situation: Part of a joint effort }
