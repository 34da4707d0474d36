name: Life Walled Off
type: mark
icon: brick-wall
description: |
  The way to the life you reached for caves in. It gains [Blocked Incarnation](feature:blocked-incarnation), for which you get no CP, and you can neither channel it nor Inquire of it.
system:
  kind: surge
  tally: 4
  results:
    note:
      kind: note
      text: The past life is Blocked.
    rapport: { kind: rapport, slug: blocked-incarnation }
