name: Month of Static
type: mark
icon: radio-tower
description: |
  Your past lives come through faint and crackling. Your Channel checks are at −10 until 30 days have passed.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: Your Channel checks are at −10 for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    static: { kind: check, targets: [channel], value: -10 }
