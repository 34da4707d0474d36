name: Ruined Mind
type: mark
icon: broken-skull
description: |
  The Current leaves little standing. Your Intelligence drops to 10, and never rises above it again.
system:
  kind: surge
  tally: 5
  results:
    note:
      kind: note
      text: Your Intelligence drops to 10 for good.
    keep: { kind: keep }
  rules:
    ruined: { kind: rating, targets: [intelligence], value: 10, behaviour: at-most }
