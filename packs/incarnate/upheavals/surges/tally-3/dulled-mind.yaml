name: Dulled Mind
type: mark
icon: brain-freeze
description: |
  Some of the lights in your head go out and stay out. You have −20 Intelligence for good. The Skills you have already learnt keep their ratings.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: Your Intelligence falls by 20 for good.
    keep: { kind: keep }
  rules:
    dulled: { kind: rating, targets: [intelligence], value: -20 }
