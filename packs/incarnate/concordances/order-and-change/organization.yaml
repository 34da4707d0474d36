name: Organization
type: concordance
icon: checklist
description: |
  Your Balance shifts when you give things a system or return them to where they belong. You might turn a crowd of flood volunteers into teams with a rota.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
