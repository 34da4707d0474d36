name: Harmony
type: concordance
icon: truce
description: |
  Your Balance shifts when you calm a quarrel or make peace between others. You might bring two feuding families to eat at one table.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
