name: Audacity
type: concordance
icon: jump-across
description: |
  Your Balance shifts when you go after what you want with forceful daring. You might stride into a board meeting uninvited and demand a vote.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
