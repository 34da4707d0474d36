name: Kindred Chord
type: mark
icon: resonance
description: |
  You and the life you reached fall into tune. It gains two levels of [Consonant Incarnation](feature:consonant-incarnation) at no cost, which puts your Channel checks to draw on it at +10.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: Channel checks on this past life are at +10 from now on.
    rapport: { kind: rapport, slug: consonant-incarnation, value: 2 }
