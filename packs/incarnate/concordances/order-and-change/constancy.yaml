name: Constancy
type: concordance
icon: anchor
description: |
  Your Balance shifts when you keep things as they are when upheaval threatens them. You might open the shop at eight as always, with the city in revolt around it.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
