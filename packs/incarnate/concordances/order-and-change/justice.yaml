name: Justice
type: concordance
icon: tarot-11-justice
description: |
  Your Balance shifts when you put a grave wrong right or lay down laws for others to live by. You might win back the land that a family lost to a forged deed.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
