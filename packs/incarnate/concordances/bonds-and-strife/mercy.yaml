name: Mercy
type: concordance
icon: cherish
description: |
  Your Balance shifts when you take pity on someone or go easier on them than you could. You might let a beaten enemy go home to their children.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
