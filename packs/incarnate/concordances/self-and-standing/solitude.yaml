name: Solitude
type: concordance
icon: island
description: |
  Your Balance shifts when you cut yourself or other people off from the world outside. You might take a post at a remote lighthouse and leave no forwarding address.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
