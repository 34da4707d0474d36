name: Servility
type: concordance
icon: heavy-collar
description: |
  Your Balance shifts when you meekly do as you are told, though it goes against your interests. You might sign a confession to your employer's blunder because they asked you to.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
