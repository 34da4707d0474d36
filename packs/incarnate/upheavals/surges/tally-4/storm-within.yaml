name: Storm Within
type: mark
icon: lightning-storm
description: |
  The charge of all your lives breaks loose at once, for 25 damage. An Endurance check can lessen it, and armour cannot.
system:
  kind: surge
  tally: 4
  results:
    note:
      kind: note
      text: The Current shocks you for 25 damage.
    shock: { kind: shock, value: 25 }
