name: Intolerance
type: concordance
icon: interdiction
description: |
  Your Balance shifts when you shut your mind to an unfamiliar idea or a way of life unlike yours. You might walk out of a wedding because its rites are not the ones you grew up with.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
