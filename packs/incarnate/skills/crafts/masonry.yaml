name: Masonry
type: skill
icon: brick-wall
description: |
  You build in brick, concrete and stone. The GM calls for a check when you lay a foundation, turn an arch or put up a wall that must bear a load.
system:
  limit: intelligence
