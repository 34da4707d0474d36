name: Art History
type: skill
icon: mona-lisa
description: |
  You can read a work of art for its period, its meaning and its worth. The GM calls for a check when you attribute an unsigned canvas, value a sculpture or explain the imagery of a fresco.
system:
  limit: intelligence
