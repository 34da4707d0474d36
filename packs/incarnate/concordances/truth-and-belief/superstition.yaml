name: Superstition
type: concordance
icon: horseshoe
description: |
  Your Balance shifts when you heed omens and charms over good sense, or otherwise act in defiance of reason. You might give up the last flight out because a bird got into the house.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
