name: Manipulation
type: concordance
icon: puppet
description: |
  Your Balance shifts when you steer someone into acting as you wish. You might drop hints until a rival resigns and believes it was their own idea.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
