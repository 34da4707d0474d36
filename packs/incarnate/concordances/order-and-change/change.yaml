name: Change
type: concordance
icon: butterfly
description: |
  Your Balance shifts when you bring a new situation about or break free of a settled pattern. You might persuade a village to abandon a custom that it has kept for centuries.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
