name: Bravery
type: concordance
icon: lion
description: |
  Your Balance shifts when you accept personal danger as the price of what you are trying to do. You might go back into a burning archive for the one letter that matters.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
