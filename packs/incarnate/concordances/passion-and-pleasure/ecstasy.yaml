name: Ecstasy
type: concordance
icon: embrassed-energy
description: |
  Your Balance shifts when you carry yourself or others into rapture. You might drum until dawn while a whole hall of dancers weeps for joy.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
