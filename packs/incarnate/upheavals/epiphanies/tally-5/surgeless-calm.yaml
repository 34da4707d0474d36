name: Surgeless Calm
type: mark
icon: lotus
description: |
  The Current will never turn on you again. A Botch on a Channel check is now only a failure, with no Thema check and no Surge.
system:
  kind: epiphany
  tally: 5
  results:
    note:
      kind: note
      text: A Botch on a Channel check can no longer bring a Surge.
    keep: { kind: keep }
  rules:
    calm: { kind: behaviour, behaviour: no-surge }
