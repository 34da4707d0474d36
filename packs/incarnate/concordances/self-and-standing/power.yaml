name: Power
type: concordance
icon: crown
description: |
  Your Balance shifts when your command or hold over other people grows. You might buy up the debts of everyone on the committee.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
