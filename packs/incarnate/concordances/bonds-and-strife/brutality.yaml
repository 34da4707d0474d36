name: Brutality
type: concordance
icon: brass-knuckles
description: |
  Your Balance shifts when you take what you want by force. You might collect a debt by breaking down the door and then the debtor's arm.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
