name: Mirth
type: concordance
icon: party-popper
description: |
  Your Balance shifts when you bring gladness to yourself or to those around you. You might have a whole hospital ward laughing by the end of visiting hours.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
