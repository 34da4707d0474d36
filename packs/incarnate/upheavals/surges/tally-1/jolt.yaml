name: Jolt
type: mark
icon: electric
description: |
  The Current earths itself through you for 10 damage. An Endurance check can lessen it, and armour cannot.
system:
  kind: surge
  tally: 1
  results:
    note:
      kind: note
      text: The Current shocks you for 10 damage.
    shock: { kind: shock, value: 10 }
