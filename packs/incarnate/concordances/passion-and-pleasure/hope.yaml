name: Hope
type: concordance
icon: sunrise
description: |
  Your Balance shifts when you give someone a dream or help them to realise one. You might talk a school-leaver into applying for the scholarship, then coach them until they win it.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
