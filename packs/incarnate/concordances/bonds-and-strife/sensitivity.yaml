name: Sensitivity
type: concordance
icon: glass-heart
description: |
  Your Balance shifts when you attend closely to what someone is feeling and what they need. You might notice the one guest who is near tears and quietly take them outside.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
