name: Indecision
type: concordance
icon: crossroad
description: |
  Your Balance shifts when something important needs deciding and you cannot choose. You might stand on the platform with two tickets until both trains have gone.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
