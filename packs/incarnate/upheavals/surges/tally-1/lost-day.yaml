name: Lost Day
type: mark
icon: sunset
description: |
  The last 24 hours are burnt out of your memory. It stops a day ago and starts again with the Surge.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: You remember nothing of the last 24 hours.
    keep: { kind: keep }
