name: Legalism
type: concordance
icon: rule-book
description: |
  Your Balance shifts when you get what you are after by keeping to the rules. You might halt a demolition with a correctly filed objection.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
