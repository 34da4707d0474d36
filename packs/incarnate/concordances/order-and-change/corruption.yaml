name: Corruption
type: concordance
icon: apple-maggot
description: |
  Your Balance shifts when you lead someone into wrongdoing or bring what others have built to ruin. You might coax an honest inspector into accepting a first small gift.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
