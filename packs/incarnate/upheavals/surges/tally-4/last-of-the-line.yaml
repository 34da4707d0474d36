name: Last of the Line
type: mark
icon: empty-hourglass
description: |
  The thread is cut just ahead of you, and no life will follow this one. You gain [Eunuch](feature:eunuch), with its −50 to Thema, and no CP for it.
system:
  kind: surge
  tally: 4
  results:
    note:
      kind: note
      text: No life will follow yours, and your Thema falls by 50.
    grant: { kind: grant, slug: eunuch }
