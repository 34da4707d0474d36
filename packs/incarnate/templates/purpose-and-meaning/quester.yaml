name: Quester
type: template
icon: holy-grail
description: |
  Most Incarnates feel their Destiny as a faint tug beneath the business of living. You know yours for what it is, a great task, and have deliberately made it your life's work.

  People may oppose you or plead with you to turn aside. You go on regardless.
