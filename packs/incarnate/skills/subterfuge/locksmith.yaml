name: Locksmith
type: skill
icon: lockpicks
description: |
  You know mechanical locks well enough to make your own and defeat other people's. The GM calls for a check when you construct one, or try to open one without its key or combination.
system:
  limit: intelligence
