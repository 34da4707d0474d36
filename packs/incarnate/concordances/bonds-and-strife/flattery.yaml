name: Flattery
type: concordance
icon: delicate-perfume
description: |
  Your Balance shifts when you praise what someone has done because there is something in it for you. You might call a patron's dreary verses a masterpiece the day before you ask for a loan.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
