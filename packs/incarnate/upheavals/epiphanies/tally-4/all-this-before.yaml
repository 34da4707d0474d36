name: All This Before
type: mark
icon: cycle
description: |
  You begin to know the present by its echoes, and can act as one who has seen it all already. You gain [Reprise](feature:reprise) at no cost.
system:
  kind: epiphany
  tally: 4
  results:
    note:
      kind: note
      text: You can now enter a Reprise.
    grant: { kind: grant, slug: reprise }
