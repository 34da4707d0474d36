name: Carpentry
type: skill
icon: hand-saw
description: |
  You work timber on a large scale, up to the frame of a whole house. The GM calls for a check when you raise a roof, build a jetty or shore up a sagging floor; fine detail belongs to [Carving](skill:carving).
system:
  limit: intelligence
