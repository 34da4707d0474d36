name: Glimpse of Destiny
type: mark
icon: film-strip
description: |
  A scene from one of your past lives unrolls before you, heavy with meaning for your Destiny. The GM describes it. It is a single vision, of the kind that [Retrovisions](feature:retrovisions) brings.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: A flashback shows you something that bears on your Destiny.
    keep: { kind: keep }
