name: Stolen Sigil
type: mark
icon: pause-button
description: |
  One triumph is spoilt in advance. Your next Sigil never appears: you suffer a Fermata, and if Resolution earned it, your Balance goes back to your Fulcrum all the same.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: A Fermata will take the place of your next Sigil.
    effect: { kind: effect, value: 1 }
  rules:
    stolen: { kind: behaviour, behaviour: fermata-once }
