name: Widened Channel
type: mark
icon: river
description: |
  The flood cuts a deeper bed for the Current. Add 10 to your Channel for good.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Your Channel rises by 10.
    keep: { kind: keep }
  rules:
    widened: { kind: rating, targets: [channel], value: 10 }
