name: Forensics
type: skill
icon: finger-print
description: |
  You put science and medicine to work on evidence. Make a check to read a crime scene, fix a time of death or tie a fibre to the coat it came from.
system:
  limit: intelligence
