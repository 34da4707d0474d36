name: Perversion
type: concordance
icon: thorny-vine
description: |
  Your Balance shifts when you do another person grave harm or subject them to something depraved. You might keep a patient ill so that they never stop needing you.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
