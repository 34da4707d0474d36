name: Conflict
type: concordance
icon: confrontation
description: |
  Your Balance shifts when you set people at odds, whether or not it comes to blows. You might tell each of two partners what the other said in private.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
