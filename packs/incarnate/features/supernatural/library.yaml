name: Library
type: feature
icon: book-pile
description: |
  You own, or may freely consult, a large body of lore about Incarnates, whether on paper or in digital form.

  Each level takes 10% off the CP cost of learning Rituals, and of learning or raising [Fortune Telling](skill:fortune-telling), [Hypnosis](skill:hypnosis), [Meditation](skill:meditation) and [Occult](skill:occult).

  The discount applies at character creation too. Add it to any others and apply the total after surcharges, rounding each purchase down to no less than 1 CP.
system:
  category: supernatural
  cost: 15
  maxLevel: 5
  rules:
    study:
      { kind: price, targets: [fortune-telling, hypnosis, meditation, occult, rituals], value: -10, perLevel: true }
