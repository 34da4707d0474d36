name: Visual Art
type: skill
icon: palette
description: |
  You make original work with pencil, paint or the sculptor's tools. The GM calls for a check when you take on a commission, prepare a piece for exhibition or sketch a face from memory.
system:
  limit: intelligence
