name: Charmed Month
type: mark
icon: clover
description: |
  For 30 days the world leans your way, and every check you make is at +10.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: All your checks are at +10 for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    charmed: { kind: check, targets: [all], value: 10 }
