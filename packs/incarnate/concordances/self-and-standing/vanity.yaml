name: Vanity
type: concordance
icon: mirror-mirror
description: |
  Your Balance shifts when you angle for more credit or applause than you have earned. You might delay a rescue announcement until the cameras can get you in shot.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
