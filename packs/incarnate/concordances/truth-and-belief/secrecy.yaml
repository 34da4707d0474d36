name: Secrecy
type: concordance
icon: secret-book
description: |
  Your Balance shifts when you hold your tongue or keep something important from coming out. You might let your family think the worst rather than say where you were.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
