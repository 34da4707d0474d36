name: Addiction
type: feature
icon: pill
description: |
  Your body or mind demands a substance or an activity, usually every day. Going without brings withdrawal. At its mildest, that means −10 on all checks until you give in; at its worst, seizures that can kill.

  The GM sets the value by how hard withdrawal hits, how harmful the habit is and how easily you can feed it. As a guide:

  | Habit | CP gained |
  | --- | --- |
  | Coffee or sex | 10 |
  | Tobacco | 15 |
  | Alcohol or prescription pills | 20 |
  | Cocaine | 30 |
  | Heroin | 40 |
system:
  category: mental
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 40
  subject: text
  subjectLabel: What you depend on
  repeatable: true
  rules:
    withdrawal: { kind: activation, situation: Go without, success: Withdrawal sets in until you feed the habit. }
    craving: { kind: check, during: withdrawal, targets: [all], value: -10 }
