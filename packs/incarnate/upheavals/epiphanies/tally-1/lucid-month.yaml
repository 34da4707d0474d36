name: Lucid Month
type: mark
icon: light-bulb
description: |
  Thought comes quick and clean. You have +20 Intelligence until 30 days have passed.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: You have +20 Intelligence for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    lucid: { kind: rating, targets: [intelligence], value: 20 }
