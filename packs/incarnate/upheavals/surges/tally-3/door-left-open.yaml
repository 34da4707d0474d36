name: Door Left Open
type: mark
icon: open-gate
description: |
  The wall between you and your past lives is breached. You gain [Possession Prone](feature:possession-prone), and no CP for it.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: Your past lives find you easier to possess.
    grant: { kind: grant, slug: possession-prone }
