name: Blank Slate
type: mark
icon: invisible-face
description: |
  Your name, your people and every day you have lived are gone. Not one memory is left.
system:
  kind: surge
  tally: 5
  results:
    note:
      kind: note
      text: Every memory you had is gone.
    keep: { kind: keep }
