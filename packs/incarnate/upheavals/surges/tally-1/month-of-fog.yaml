name: Month of Fog
type: mark
icon: fog
description: |
  Thinking is like wading. You have −20 Intelligence until 30 days have passed.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: You have −20 Intelligence for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    fog: { kind: rating, targets: [intelligence], value: -20 }
