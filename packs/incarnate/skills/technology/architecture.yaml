name: Architecture
type: skill
icon: pencil-ruler
description: |
  You draw up plans for buildings and other structures, and oversee the work of raising them. The GM calls for a check when a design has to meet a hard brief, or when you study a floor plan to learn how a place is put together.
system:
  limit: intelligence
