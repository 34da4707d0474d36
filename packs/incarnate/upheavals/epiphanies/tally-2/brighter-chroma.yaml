name: Brighter Chroma
type: mark
icon: aura
description: |
  Your aura flares and never quite dies down. A free level of [Chromatic Intensity](feature:chromatic-intensity) adds 5 to your Thema.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: Your Thema rises by 5.
    grant: { kind: grant, slug: chromatic-intensity, value: 1 }
