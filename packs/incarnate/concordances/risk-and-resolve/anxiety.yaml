name: Anxiety
type: concordance
icon: worried-eyes
description: |
  Your Balance shifts when you worry far more than the circumstances deserve. You might sit up all night ringing hospitals because a friend is late home.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
