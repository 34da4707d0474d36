name: Doomed Moment
type: mark
icon: banana-peel
description: |
  The Current leaves a kink in your luck. Whatever the die shows, your next check is a Botch.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: Your next check will be a Botch.
    effect: { kind: effect, value: 1 }
  rules:
    botch: { kind: check, targets: [all], behaviour: force-botch }
