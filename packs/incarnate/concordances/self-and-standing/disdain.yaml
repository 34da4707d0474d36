name: Disdain
type: concordance
icon: thumb-down
description: |
  Your Balance shifts when you let your scorn for someone show. You might look at an offered hand and leave it hanging.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
