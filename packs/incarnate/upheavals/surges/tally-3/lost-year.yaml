name: Lost Year
type: mark
icon: calendar
description: |
  Twelve months are burnt out of your memory. It stops a year ago and starts again with the Surge.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: You remember nothing of the last year.
    keep: { kind: keep }
