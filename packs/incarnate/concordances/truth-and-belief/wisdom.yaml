name: Wisdom
type: concordance
icon: owl
description: |
  Your Balance shifts when you reflect with care and act on what you conclude. You might hear both sides and sleep on it before answering an accusation.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
