name: Greed
type: concordance
icon: coins-pile
description: |
  Your Balance shifts when you gain money or anything else by leaving others with less. You might clear the valuables from a dead aunt's house before your cousins arrive.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
