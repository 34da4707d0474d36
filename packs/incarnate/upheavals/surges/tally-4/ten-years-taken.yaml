name: Ten Years Taken
type: mark
icon: sands-of-time
description: |
  A decade settles on you in a heartbeat. If that takes you into another band of [Age](feature:age), your Strength, Agility and Endurance change to match it. Your CP stay as they are.
system:
  kind: surge
  tally: 4
  results:
    note:
      kind: note
      text: You are ten years older.
    keep: { kind: keep }
  rules:
    years: { kind: rating, targets: [age], value: 10 }
