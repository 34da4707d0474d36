name: Society of Ouroboros
type: order
icon: ouroboros
description: |
  Ouroborans hold that certain questions should stay unanswered, and that the nature of Incarnates is one of them. Knowledge confers power, which will be abused unless somebody restrains it. They decline to look into their own gift and press others, none too gently, to show the same discretion. Their Influence lies in the Political domain.

  **Origin.** The story goes that heretics and mystics of northern Italy first met in Venice in 1810. The Society's aims have darkened since.

  **Where.** It is active in the Balkans, Greece, Italy and North America, and hardly heard of beyond the West. The sites of its cells are secret, though talk points to Athens, Bucharest, Moscow, New York, Venice, Washington and Zagreb.

  **Who joins.** Often officials, police officers and investigators.
system:
  nicknames: Ouroborans
  symbol: Ouroboros, the serpent that eats its tail
  skills:
    - browbeat
    - politics
    - stealth
    - security
    - police-procedure
    - torture
  features:
    - influence
    - administrator
    - alertness
    - toxin-resistance
  allies:
    - order-of-damocles
  opponents:
    - chosen-of-yama
    - vexillary-society
    - guild-of-palingenetics
