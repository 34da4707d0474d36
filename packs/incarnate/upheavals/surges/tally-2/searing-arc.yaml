name: Searing Arc
type: mark
icon: lightning-arc
description: |
  Sparks leap from your skin, and you take 15 damage. An Endurance check can lessen it, and armour cannot.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: The Current shocks you for 15 damage.
    shock: { kind: shock, value: 15 }
