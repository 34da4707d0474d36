name: Aptitude
type: concordance
icon: upgrade
description: |
  Your Balance shifts when you learn a Skill or improve one that you already have. You might spend a winter's evenings at the forge until your blades stop cracking.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
