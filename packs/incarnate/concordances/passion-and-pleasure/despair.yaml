name: Despair
type: concordance
icon: despair
description: |
  Your Balance shifts when sorrow or mourning overwhelms you. You might lie in a darkened room for days after recalling a child lost three centuries ago.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
