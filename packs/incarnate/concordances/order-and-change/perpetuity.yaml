name: Perpetuity
type: concordance
icon: great-pyramid
description: |
  Your Balance shifts when you make or preserve something meant to endure. You might endow a library that will still be open when your next life needs it.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
