name: Interrogation
type: skill
icon: desk-lamp
description: |
  You know which questions wear a captive down, and in what order to ask them. The GM calls for a check when someone in your custody has information and does not want to share it.
system:
  limit: will
