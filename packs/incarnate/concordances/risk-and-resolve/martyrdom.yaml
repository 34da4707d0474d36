name: Martyrdom
type: concordance
icon: crown-of-thorns
description: |
  Your Balance shifts when you endure pain or give yourself up for a cause that matters to you. You might go to prison so that the movement can carry on.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
