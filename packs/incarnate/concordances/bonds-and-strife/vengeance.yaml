name: Vengeance
type: concordance
icon: dripping-knife
description: |
  Your Balance shifts when you repay a wrong in kind, whether it was done to you or to another. You might bankrupt the banker who ruined your parents.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
