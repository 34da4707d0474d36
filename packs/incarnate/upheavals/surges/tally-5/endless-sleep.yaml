name: Endless Sleep
type: mark
icon: coma
description: |
  You sink too far to find the way back. No check can end this coma, and nothing short of a miracle will.
system:
  kind: surge
  tally: 5
  results:
    note:
      kind: note
      text: You fall into a coma from which no check can wake you.
    coma: { kind: coma }
