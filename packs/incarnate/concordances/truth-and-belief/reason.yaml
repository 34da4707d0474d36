name: Reason
type: concordance
icon: think
description: |
  Your Balance shifts when you look for an explanation by logic and method. You might spend the night in a haunted room with a thermometer and a notebook.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
