name: Falconry
type: skill
icon: hawk-emblem
description: |
  You can school a hawk, falcon or other raptor to work from your fist. The GM calls for a check when you train a new bird, fly it at quarry or send it on some other errand.
system:
  limit: intelligence
