name: Redemption
type: concordance
icon: angel-wings
description: |
  Your Balance shifts when you lift yourself or someone else out of guilt, disgrace or corruption. You might help an old swindler to repay every victim.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
