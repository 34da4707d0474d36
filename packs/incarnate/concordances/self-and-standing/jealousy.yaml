name: Jealousy
type: concordance
icon: evil-eyes
description: |
  Your Balance shifts when you hunger for something that you lack or that is someone else's. You might walk past a friend's house night after night, furnishing it as your own.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
