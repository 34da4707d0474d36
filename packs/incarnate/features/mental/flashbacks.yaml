name: Flashbacks
type: feature
icon: backward-time
description: |
  Old trauma or past drug use sometimes overwhelms your waking senses with vivid hallucinations. An episode lasts at least five minutes and can run past an hour. Stress often brings one on, as do particular triggers.

  These are unrelated to the flashbacks that Incarnates have of their past lives.
system:
  category: mental
  cost: -30
  narrative: true
