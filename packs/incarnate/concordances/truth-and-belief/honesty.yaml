name: Honesty
type: concordance
icon: open-palm
description: |
  Your Balance shifts when you speak the truth or uncover a lie, whatever harm it does to you or your side. You might tell the detective that your friend's alibi is false.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
