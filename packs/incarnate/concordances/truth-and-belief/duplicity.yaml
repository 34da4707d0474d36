name: Duplicity
type: concordance
icon: duality-mask
description: |
  Your Balance shifts when you lie to someone for gain. You might promise the same heirloom to two buyers and take a deposit from each.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
