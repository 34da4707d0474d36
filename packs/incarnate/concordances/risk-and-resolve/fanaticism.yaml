name: Fanaticism
type: concordance
icon: burning-eye
description: |
  Your Balance shifts when you drive towards a single end, blind to all else, and other people pay for it. You might empty your family's savings to keep the cause alive for one more month.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
