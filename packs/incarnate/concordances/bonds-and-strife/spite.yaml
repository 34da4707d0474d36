name: Spite
type: concordance
icon: wasp-sting
description: |
  Your Balance shifts when you set back your own aims in order to hurt somebody. You might burn a painting that you need to sell rather than let your former partner buy it.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
