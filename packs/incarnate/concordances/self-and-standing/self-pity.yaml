name: Self-Pity
type: concordance
icon: raining
description: |
  Your Balance shifts when you sell your own ideas short or lose sight of your value. You might tear up a fine manuscript, certain that nothing of yours could be good.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
