name: Arrogance
type: concordance
icon: throne-king
description: |
  Your Balance shifts when you talk down to people or brush them aside as beneath your notice. You might explain a nurse's job to them without looking up from your phone.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
