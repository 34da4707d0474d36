name: Hierarchy
type: concordance
icon: organigram
description: |
  Your Balance shifts when you set some people above others. You might divide a circle of equals into masters and initiates.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
