name: Recklessness
type: concordance
icon: icarus
description: |
  Your Balance shifts when you rush in without thinking or run a foolish risk that nothing required. You might take the frozen lake at speed to save ten minutes.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
