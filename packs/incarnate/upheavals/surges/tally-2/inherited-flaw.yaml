name: Inherited Flaw
type: mark
icon: cracked-mask
description: |
  Something of the life you reached for sticks to you. The GM picks one of its Disadvantages, which is yours from now on and gives you no CP.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: One of the past life's Disadvantages becomes yours.
    flaw: { kind: life-disadvantage }
