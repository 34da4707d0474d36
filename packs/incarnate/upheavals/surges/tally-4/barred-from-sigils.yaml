name: Barred from Sigils
type: mark
icon: broken-tablet
description: |
  Destiny can still lift you, but it will never mark you again. You gain no more Sigils. Balance that rises to 100 does not return to your Fulcrum, and waits there for something to lower it.
system:
  kind: surge
  tally: 4
  results:
    note:
      kind: note
      text: You will never gain another Sigil.
    keep: { kind: keep }
  rules:
    barred: { kind: behaviour, behaviour: no-sigil }
