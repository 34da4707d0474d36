name: Complacency
type: concordance
icon: armchair
description: |
  Your Balance shifts when a situation calls for action and you let it be. You might leave a warning unopened on the hall table, sure that it can wait.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
