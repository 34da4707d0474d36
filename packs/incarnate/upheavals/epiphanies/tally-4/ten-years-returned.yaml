name: Ten Years Returned
type: mark
icon: fountain
description: |
  A whole decade runs off you like water. If that takes you into another band of [Age](feature:age), your Strength, Agility and Endurance change to match it. Your CP stay as they are.
system:
  kind: epiphany
  tally: 4
  results:
    note:
      kind: note
      text: You are ten years younger.
    keep: { kind: keep }
  rules:
    years: { kind: rating, targets: [age], value: -10 }
