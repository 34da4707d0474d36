name: Anger
type: concordance
icon: enrage
description: |
  Your Balance shifts when fury moves you before you have had time to think. You might put your fist through the window of the car that cut you off.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
