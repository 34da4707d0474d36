name: Renown
type: concordance
icon: newspaper
description: |
  Your Balance shifts when your name becomes better known or your standing rises. You might solve the case that puts you on every front page.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
