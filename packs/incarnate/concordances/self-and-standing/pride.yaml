name: Pride
type: concordance
icon: laurel-crown
description: |
  Your Balance shifts when you rate yourself or your deeds above their worth. You might refuse to have your figures checked, since you do not make mistakes.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
