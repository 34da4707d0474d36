name: Eye for Auras
type: mark
icon: third-eye
description: |
  The colours around other Incarnates stand out for you as never before. From now on your Perception checks to read a Chroma are at +30.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: Your checks to read a Chroma are at +30 from now on.
    keep: { kind: keep }
  rules:
    sight: { kind: check, targets: [chroma], value: 30 }
