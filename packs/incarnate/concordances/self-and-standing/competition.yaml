name: Competition
type: concordance
icon: podium-winner
description: |
  Your Balance shifts when you measure yourself against a rival or a challenge. You might enter a race only because the champion will be running.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
