name: Survival
type: concordance
icon: life-buoy
description: |
  Your Balance shifts when you keep yourself alive or out of harm, whatever other aims you must drop to do it. You might let the prize of a year's search sink so that you can swim for shore.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
