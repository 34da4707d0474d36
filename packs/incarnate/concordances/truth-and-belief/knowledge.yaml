name: Knowledge
type: concordance
icon: open-book
description: |
  Your Balance shifts when you discover something that matters, or come to know yourself better. You might find the parish record that shows how a past life really died.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
