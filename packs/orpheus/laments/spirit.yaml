name: Spirit
type: lament
icon: tombstone
description: |
  You died and did not leave. In law you no longer exist, so Orpheus values you for jobs that would put a living agent in court.

  Your maximum Vitality is the lower of Resolve and Composure, plus your Echo, plus 1 (plus 5 at Echo 10). You regain 1 Vitality for every eight hours of rest without combat or Horrors. You can break off and resume that rest, but losing any Vitality restarts the count.

  **Advantages**

  - You start with Echo 2. If you become a Spirit during play, raise your Echo by 1 instead.

  **Disadvantages**

  - You start with three Tethers. Each is something left undone, bound up with a person, a place or an object. Most ghosts do not know theirs, but Orpheus identifies them for its staff.
  - You have a Spectre twin. It gluts itself on your Vice and works to ruin you, feeding your Spite until the two of you can merge. It vanishes if you reach Morality 10.

  |When a Tether is|Result|
  |-|-|
  |Resolved|Either gain 1 Echo, or lose 1 Spite rating and with it a Stain, gaining 1 Morality|
  |Destroyed or made impossible|Lose 1 Echo, and also gain 1 Spite rating and a Stain, losing 1 Morality|

  Echo never falls below 1 or rises above 10.
system:
  echo: 2
  tethers: 3
  rules:
    twinned: { kind: behaviour, behaviour: twinned }
