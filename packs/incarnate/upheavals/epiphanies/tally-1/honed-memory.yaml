name: Honed Memory
type: mark
icon: anvil-impact
description: |
  The Current runs both ways for a moment, and the life you reached comes away the better for it. Its rating in the Attribute or Skill you drew rises by 10 for good, and so does what you get whenever you channel it.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: The past life gains +10 for good in the trait you drew.
    keep: { kind: keep-for-life }
  rules:
    honed: { kind: rating, targets: [chosen], value: 10 }
