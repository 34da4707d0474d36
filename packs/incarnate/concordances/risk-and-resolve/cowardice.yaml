name: Cowardice
type: concordance
icon: run
description: |
  Your Balance shifts when fear makes your choice for you, or you shirk a danger or an ugly task that has to be faced. You might slip out of the courthouse just before you are called to testify.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
