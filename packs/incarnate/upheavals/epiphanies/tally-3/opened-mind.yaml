name: Opened Mind
type: mark
icon: brain
description: |
  Doors open in your head and stay open. You have +20 Intelligence for good.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Your Intelligence rises by 20 for good.
    keep: { kind: keep }
  rules:
    opened: { kind: rating, targets: [intelligence], value: 20 }
