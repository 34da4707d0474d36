name: Heirloom Gift
type: mark
icon: present
description: |
  The life you reached leaves you something in its will. The GM picks one of its Advantages, which is yours from now on at no cost.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: One of the past life's Advantages becomes yours.
    gift: { kind: life-advantage }
