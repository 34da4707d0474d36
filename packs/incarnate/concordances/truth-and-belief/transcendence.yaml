name: Transcendence
type: concordance
icon: enlightenment
description: |
  Your Balance shifts when you attain spiritual oneness or open someone else to the mystical. You might lead a vigil at which a lifelong doubter feels the presence of something vast.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
