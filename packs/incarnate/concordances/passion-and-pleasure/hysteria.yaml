name: Hysteria
type: concordance
icon: screaming
description: |
  Your Balance shifts when you respond to events with a frenzy out of all proportion. You might stampede a theatre over a whiff of cigarette smoke.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
