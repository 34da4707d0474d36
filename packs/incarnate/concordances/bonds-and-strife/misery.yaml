name: Misery
type: concordance
icon: tear-tracks
description: |
  Your Balance shifts when you make other people wretched or leave their lot worse than it was. You might close the only factory in a town that is already struggling.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
