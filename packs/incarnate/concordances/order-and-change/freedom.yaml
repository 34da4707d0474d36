name: Freedom
type: concordance
icon: freedom-dove
description: |
  Your Balance shifts when you loosen the bonds on yourself and other people. You might recover the passports that keep you and your workmates tied to a gangmaster.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
