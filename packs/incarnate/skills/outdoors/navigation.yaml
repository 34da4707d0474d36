name: Navigation
type: skill
icon: compass
description: |
  With instruments, or with nothing but sun, stars and landmarks, you can tell where you are and which way to go. Make a check to set a course overland, at sea or in the air, or to hold to it when fog comes down.
system:
  limit: intelligence
