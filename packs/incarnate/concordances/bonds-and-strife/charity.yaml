name: Charity
type: concordance
icon: present
description: |
  Your Balance shifts when you give with no thought of your own needs. You might hand your only coat to a stranger in January.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
