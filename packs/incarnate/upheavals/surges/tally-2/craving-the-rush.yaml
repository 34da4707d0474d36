name: Craving the Rush
type: mark
icon: syringe
description: |
  It hurt, and you want it again. You gain a serious [Addiction](feature:addiction) to the Rush of channelling, rated at 30 (house rule), and no CP for it. It can be cured.
system:
  kind: surge
  tally: 2
  results:
    note:
      kind: note
      text: You are badly addicted to the Rush, though a cure is possible.
    grant: { kind: grant, slug: addiction, value: 30, text: Rush }
