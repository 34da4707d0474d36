name: The Sleeper Wakes
type: mark
icon: awareness
description: |
  The life you reached opens its eyes behind yours, and has things to say. It gains [Self-Aware Incarnation](feature:self-aware-incarnation) at no cost.
system:
  kind: epiphany
  tally: 4
  results:
    note:
      kind: note
      text: The past life wakes, and shares your senses from now on.
    rapport: { kind: rapport, slug: self-aware-incarnation }
