name: Ambition
type: concordance
icon: stairs-goal
description: |
  Your Balance shifts when you advance your own aims regardless of who pays, yourself included. You might accept the promotion knowing that it will end your marriage.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
