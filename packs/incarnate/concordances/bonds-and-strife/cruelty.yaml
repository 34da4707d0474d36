name: Cruelty
type: concordance
icon: whip
description: |
  Your Balance shifts when you treat someone more harshly or heartlessly than there is any need to. You might make a tenant beg for more time, having already changed the locks.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
