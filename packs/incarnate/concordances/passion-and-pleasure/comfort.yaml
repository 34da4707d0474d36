name: Comfort
type: concordance
icon: pillow
description: |
  Your Balance shifts when you make life easier or more restful, for yourself or anyone else. You might find beds, blankets and soup for a coachload of stranded travellers.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
