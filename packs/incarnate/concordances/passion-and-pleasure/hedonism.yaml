name: Hedonism
type: concordance
icon: wine-glass
description: |
  Your Balance shifts when you chase your own pleasure beyond all measure. You might spend a year's rent on one magnificent weekend.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
