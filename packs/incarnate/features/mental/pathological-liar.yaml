name: Pathological Liar
type: feature
icon: liar
description: |
  Untruths thread through nearly all you say, often without your noticing. Staying honest for the length of a scene takes a Will check at −20.
system:
  category: mental
  cost: -25
