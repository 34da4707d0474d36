name: Lingering Current
type: mark
icon: infinity
description: |
  What you draw is slow to drain away. You gain [Extended Channelling](feature:extended-channelling) at no cost.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Your Channels last longer from now on.
    grant: { kind: grant, slug: extended-channelling }
