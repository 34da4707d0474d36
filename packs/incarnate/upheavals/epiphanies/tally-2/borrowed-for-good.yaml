name: Borrowed for Good
type: mark
icon: open-book
description: |
  What you drew never flows back. The past life's rating in that Attribute or Skill becomes your own, unless yours is already as high. If you drew an Advantage, you keep that. It costs no CP.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: The trait you drew is now your own.
    learn: { kind: learn-trait }
