name: Soured Bond
type: mark
icon: confrontation
description: |
  The life you reached for was hurt too, and blames you. It gains two levels of [Ornery Incarnation](feature:ornery-incarnation), which puts your Channel checks to draw on it at −10. You get no CP for them.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: The past life turns against you, and Channel checks on it are at −10.
    rapport: { kind: rapport, slug: ornery-incarnation, value: 2 }
