name: Tracking
type: skill
icon: boot-prints
description: |
  Prints, bent grass and cold ashes show you where a person or animal has gone. Make a check to pick up a trail, and to keep it when it crosses hard ground or grows old.
system:
  limit: perception
