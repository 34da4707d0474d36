name: Amnesia
type: feature
icon: jigsaw-piece
description: |
  Injury or trauma has cut a stretch out of your past, and without special treatment it is unlikely to return. The GM may fill the gap with deeds, and even Features, of which you know nothing.

  - **Duration** is how much you have lost: one to five years, five years or more, or your entire life. Your name and a few scraps may survive.
  - **Severity** is how thoroughly: the period is either a haze or a complete blank.
system:
  category: mental
  cost: -10
  options:
    - { group: Duration, slug: one-to-five-years, label: One to five years, cost: 0 }
    - { group: Duration, slug: five-years-or-more, label: Five years or more, cost: -15 }
    - { group: Duration, slug: entire-life, label: Entire life, cost: -30 }
    - { group: Severity, slug: hazy, label: Hazy memories, cost: 0 }
    - { group: Severity, slug: total, label: No memories, cost: -10 }
  narrative: true
