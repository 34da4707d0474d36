name: Honour
type: concordance
icon: knight-banner
description: |
  Your Balance shifts when you let a demanding code govern what you do. You might wait for a disarmed opponent to pick up their weapon.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
