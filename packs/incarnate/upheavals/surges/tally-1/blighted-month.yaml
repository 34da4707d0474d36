name: Blighted Month
type: mark
icon: raining
description: |
  Nothing sits right in your hands or your head. For 30 days every check you make is at −10.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: All your checks are at −10 for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    blighted: { kind: check, targets: [all], value: -10 }
