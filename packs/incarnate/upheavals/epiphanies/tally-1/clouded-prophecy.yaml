name: Clouded Prophecy
type: mark
icon: crystal-ball
description: |
  For once the Current runs forward. The GM gives you a blurred sight of what will soon happen around you.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: You see, dimly, what is about to happen around you.
    keep: { kind: keep }
