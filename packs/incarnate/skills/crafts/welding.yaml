name: Welding
type: skill
icon: protection-glasses
description: |
  You fuse metal to metal with a gas torch or plasma equipment. Make a check when the seam has to hold, as when you patch a hull or seal a steel door shut.
system:
  limit: intelligence
