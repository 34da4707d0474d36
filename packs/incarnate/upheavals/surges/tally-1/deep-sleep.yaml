name: Deep Sleep
type: mark
icon: night-sleep
description: |
  You drop where you stand, and nobody can rouse you. Once a day you may make a Will check at −10, and the coma lasts until you pass one.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: You lie in a coma until you pass a daily Will check at −10.
    coma: { kind: coma }
  rules:
    wake:
      kind: offer
      behaviour: ends
      situation: Try to wake
      targets: [will]
      value: -10
      lasts: 86400
      success: You wake.
      failure: You sleep on for another day.
