name: One Pardon
type: mark
icon: dove
description: |
  One fall is forgiven in advance. Your next Stigma never appears: you are Reprieved, and if Discord brought it on, your Balance goes back to your Fulcrum as usual.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: You will be Reprieved from your next Stigma.
    effect: { kind: effect, value: 1 }
  rules:
    pardon: { kind: behaviour, behaviour: reprieve-once }
