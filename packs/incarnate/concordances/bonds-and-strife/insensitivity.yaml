name: Insensitivity
type: concordance
icon: cold-heart
description: |
  Your Balance shifts when someone's feelings ought to touch you and do not. You might ask a mourner at the graveside when the flat will be free.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
