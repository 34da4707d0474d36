name: Usurped
type: mark
icon: puppet
description: |
  The life you reached for climbs in and shuts the door behind it. It possesses you for good, and you get no Will check to regain control.
system:
  kind: surge
  tally: 5
  results:
    note:
      kind: note
      text: The past life takes your body and keeps it.
    possess: { kind: possess }
