name: Fidelity
type: concordance
icon: linked-rings
description: |
  Your Balance shifts when you stand by your people or your cause and are the worse off for it. You might turn down a pardon that requires you to renounce your Order.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
