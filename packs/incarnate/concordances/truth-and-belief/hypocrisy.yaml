name: Hypocrisy
type: concordance
icon: double-face-mask
description: |
  Your Balance shifts when your deeds contradict your words. You might preach against gambling on your way to the casino.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
