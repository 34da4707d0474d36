name: Love
type: concordance
icon: lovers
description: |
  Your Balance shifts when you lose your heart, rekindle a love of your own or awaken love in others. You might cross an ocean to begin again with the partner you left.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
