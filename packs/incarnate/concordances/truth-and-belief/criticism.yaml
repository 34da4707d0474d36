name: Criticism
type: concordance
icon: magnifying-glass
description: |
  Your Balance shifts when you draw attention to what is wrong with a person or a plan. You might list the five ways the break-in will fail just as everyone has agreed to it.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
