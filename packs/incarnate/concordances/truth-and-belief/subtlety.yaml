name: Subtlety
type: concordance
icon: chess-knight
description: |
  Your Balance shifts when you reach your end by the route least likely to be noticed. You might stop a merger by changing the seating at one dinner.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
