name: Perfect Pitch
type: feature
icon: tune-pitch
description: |
  You know a note as soon as you hear it. Add +10 to [Musical Instrument](skill:musical-instrument) and [Singing](skill:singing).
system:
  category: abilities
  cost: 10
  rules:
    ear: { kind: check, targets: [musical-instrument, singing], value: 10 }
