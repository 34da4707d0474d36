name: Horrid Flashbacks
type: feature
icon: screaming
description: |
  Your past lives show you their worst hours and little else. At least once a story you suffer a flashback of grief or horror, and no Will check can cut it short.

  The dread it leaves gives you −10 on all checks other than Thema checks. After one week, and once a week from then on, you may make a Will check to shake the penalty off.

  **Thema:** +2.
system:
  category: incarnate
  cost: -40
