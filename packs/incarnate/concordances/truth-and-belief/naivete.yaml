name: Naïveté
type: concordance
icon: sheep
description: |
  Your Balance shifts when you trust too readily or stay blind to an ugly fact. You might hand your keys to a charming stranger who says that the landlord sent them.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
