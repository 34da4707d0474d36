name: Impartiality
type: concordance
icon: scales
description: |
  Your Balance shifts when you give everyone the same fair treatment, deserving or not. You might see that the thief who robbed you gets a full share of the rations.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
