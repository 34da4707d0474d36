name: Five Years Taken
type: mark
icon: hourglass
description: |
  Five years pass through your body between one breath and the next. If that takes you into another band of [Age](feature:age), your Strength, Agility and Endurance change to match it. Your CP stay as they are.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: You are five years older.
    keep: { kind: keep }
  rules:
    years: { kind: rating, targets: [age], value: 5 }
