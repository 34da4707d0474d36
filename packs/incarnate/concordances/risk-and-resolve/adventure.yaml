name: Adventure
type: concordance
icon: treasure-map
description: |
  Your Balance shifts when you embark on something hazardous or live through something wholly new to you. You might sign on to a ship without ever having seen the sea.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
