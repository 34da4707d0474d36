name: Security
type: concordance
icon: surrounded-shield
description: |
  Your Balance shifts when you make yourself or someone else safer. You might find a frightened witness a new home where nobody will look.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
