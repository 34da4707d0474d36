name: Easily Recognizable
type: feature
icon: mug-shot
description: |
  One meeting is enough for anyone to know you again. Choose the detail that gives you away, such as a birthmark or a crooked nose; it has to show when you are fully dressed.

  If another physical Feature already makes you stand out, you can take this one only for a separate, additional mark. You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: -10
  subject: text
  subjectLabel: What marks you out
  yoke: never
  rules:
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
