name: Beauty
type: concordance
icon: rose
description: |
  Your Balance shifts when you make something beautiful or draw beauty out of someone else. You might cover the wall of a bleak underpass with a mural that stops commuters.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
