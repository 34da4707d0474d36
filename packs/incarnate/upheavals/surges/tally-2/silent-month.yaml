name: Silent Month
type: mark
icon: silence
description: |
  The Current will not flow. For 30 days you can make no Channel check, whichever life you reach for.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: You cannot channel for a month.
    effect: { kind: effect, lasts: 2592000 }
  rules:
    silent: { kind: behaviour, behaviour: no-channel }
