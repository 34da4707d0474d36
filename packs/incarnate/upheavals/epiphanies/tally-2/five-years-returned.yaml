name: Five Years Returned
type: mark
icon: sprout
description: |
  Time loosens its grip, and your body sheds five years. If that takes you into another band of [Age](feature:age), your Strength, Agility and Endurance change to match it. Your CP stay as they are.
system:
  kind: epiphany
  tally: 2
  results:
    note:
      kind: note
      text: You are five years younger.
    keep: { kind: keep }
  rules:
    years: { kind: rating, targets: [age], value: -5 }
