name: Dimmer Chroma
type: mark
icon: candle-light
description: |
  Your aura gutters and never quite recovers. A negative level of [Chromatic Intensity](feature:chromatic-intensity) takes 5 from your Thema, and gives you no CP.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: Your Thema falls by 5.
    grant: { kind: grant, slug: chromatic-intensity, value: -1 }
