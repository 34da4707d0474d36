name: Anthropology
type: skill
icon: tribal-mask
description: |
  You study how peoples live, and know how to learn it by living among them. Make a check to grasp the meaning of an unfamiliar custom or to carry out fieldwork in a community.
system:
  limit: intelligence
