name: Severed from the Past
type: mark
icon: scissors
description: |
  You believe yourself an ordinary mortal, with no recollection of having been anything else. Every past life is out of reach for good: you can neither channel nor Inquire.
system:
  kind: surge
  tally: 5
  results:
    note:
      kind: note
      text: You forget that you are an Incarnate, and your past lives fall silent.
    keep: { kind: keep }
  rules:
    severed: { kind: behaviour, behaviour: no-channel }
    unreachable: { kind: behaviour, behaviour: blocked }
