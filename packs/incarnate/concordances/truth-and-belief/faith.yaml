name: Faith
type: concordance
icon: candle-light
description: |
  Your Balance shifts when you keep to what you believe when it would be easier not to. You might lose a job rather than work on your holy day.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
