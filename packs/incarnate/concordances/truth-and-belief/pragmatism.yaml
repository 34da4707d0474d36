name: Pragmatism
type: concordance
icon: swiss-army-knife
description: |
  Your Balance shifts when you settle a problem with plain good sense. You might end a quarrel over a leaking roof by fetching a ladder.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
