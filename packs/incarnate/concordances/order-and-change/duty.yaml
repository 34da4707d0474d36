name: Duty
type: concordance
icon: wax-seal
description: |
  Your Balance shifts when you meet a serious obligation that you owe to someone. You might come home from abroad to raise the child you promised to look after.

  Such an act raises Balance if this is your Destiny and lowers it if this is your Frailty. The GM decides whether it counts and sets the shift at 5 to 30 points, more for real sacrifice or long effort.
