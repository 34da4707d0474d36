name: Child
type: feature
icon: kid-slide
description: |
  You are not yet 14. Whatever lifetimes you remember, adults brush your opinions aside, and the law denies you a job, a vote, a driving licence and the other privileges of age.

  No Skill can start above 50 unless you have [Aptitude](feature:aptitude) for it. The GM may also rule out Skills that take an adult's training or advanced study, such as [Artillery](skill:artillery), [Pharmacy](skill:pharmacy) and [Psychology](skill:psychology).

  Your small size is already counted here, so you cannot also take [Short](feature:short).
system:
  category: physical
  cost: -40
  yoke: never
  rules:
    start: { kind: behaviour, behaviour: starting-cap, targets: [skills], value: 50 }
    short: { kind: exclude, targets: [short] }
