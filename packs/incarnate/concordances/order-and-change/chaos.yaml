name: Chaos
type: concordance
icon: tornado
description: |
  Your Balance shifts when you throw something orderly into confusion. You might set off every alarm in the ministry on the morning of the count.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
