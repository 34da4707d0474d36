name: Austerity
type: concordance
icon: bowl-of-rice
description: |
  Your Balance shifts when you refuse yourself an enjoyment or a profit. You might decline an inheritance and go on sleeping in one bare room.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
