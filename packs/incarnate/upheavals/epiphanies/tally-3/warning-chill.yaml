name: Warning Chill
type: mark
icon: spider-web
description: |
  Trouble now sends a cold breath ahead of itself. You gain [Foreboding Shiver](feature:foreboding-shiver) at no cost.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: You can now feel danger coming.
    grant: { kind: grant, slug: foreboding-shiver }
