name: Temperance
type: concordance
icon: tarot-14-temperance
description: |
  Your Balance shifts when you steer clear of overindulgence or of violent feeling. You might answer a public insult evenly and go home after one glass.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
