name: Beyond Stigma
type: mark
icon: angel-wings
description: |
  Frailty can still drag you down, but it can never brand you again. You gain no more Stigmata. Balance that falls to 0 does not return to your Fulcrum, and waits there for something to raise it.
system:
  kind: epiphany
  tally: 4
  results:
    note:
      kind: note
      text: You will never gain another Stigma.
    keep: { kind: keep }
  rules:
    spared: { kind: behaviour, behaviour: no-stigma }
