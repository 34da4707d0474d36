name: Humility
type: concordance
icon: kneeling
description: |
  Your Balance shifts when you hold back from pressing your claims or putting your ideas forward. You might see the answer and keep quiet while a senior colleague has the floor.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
