name: Stubbornness
type: concordance
icon: donkey
description: |
  Your Balance shifts when you meet resistance and will not alter your view or your course. You might stay in your house after every neighbour has sold to the developers.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
