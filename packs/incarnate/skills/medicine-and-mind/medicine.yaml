name: Medicine
type: skill
icon: stethoscope
description: |
  You have a physician's training in what injures and sickens the human body. Make a check to work out what is wrong with a patient or to treat it; the better your result, the more a diagnosis tells you.
system:
  limit: intelligence
