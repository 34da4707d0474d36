name: Frivolity
type: concordance
icon: jester-hat
description: |
  Your Balance shifts when you make light of something grave or give it only passing thought. You might fold the ransom note into a paper hat.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
