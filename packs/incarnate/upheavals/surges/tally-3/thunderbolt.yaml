name: Thunderbolt
type: mark
icon: lightning-branches
description: |
  The Current tears through you from crown to heel for 20 damage. An Endurance check can lessen it, and armour cannot.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: The Current shocks you for 20 damage.
    shock: { kind: shock, value: 20 }
