name: Transfiguration
type: mark
icon: enlightenment
description: |
  The best of all your lives settles in one body. Each of your seven Attributes is 20 higher for good, even if that takes it past the usual maximum.
system:
  kind: epiphany
  tally: 5
  results:
    note:
      kind: note
      text: All seven of your Attributes rise by 20.
    keep: { kind: keep }
  rules:
    transfigured: { kind: rating, targets: [attributes], value: 20 }
