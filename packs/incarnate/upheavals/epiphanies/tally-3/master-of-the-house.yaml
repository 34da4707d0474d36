name: Master of the House
type: mark
icon: locked-fortress
description: |
  Your past lives learn whose body this is. You gain [Possession Resistance](feature:possession-resistance) at no cost.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Your past lives find you harder to possess.
    grant: { kind: grant, slug: possession-resistance }
