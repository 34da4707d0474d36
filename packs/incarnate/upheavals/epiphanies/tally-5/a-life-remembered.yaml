name: A Life Remembered
type: mark
icon: backup
description: |
  A voice you have never heard speaks up from your Fugue. You gain another past life at no cost, even if you have five already. Build it with the GM on the usual 800 CP. Like any other, it adds 10 to your Thema.
system:
  kind: epiphany
  tally: 5
  results:
    note:
      kind: note
      text: A past life that you never knew of comes within reach.
    awaken: { kind: awaken }
