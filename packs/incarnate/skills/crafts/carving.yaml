name: Carving
type: skill
icon: chisel
description: |
  You cut delicate shapes and patterns into stone, wood, bone and the like. Make a check to produce a figurine, an ornamented panel or a seal on which every line counts.
system:
  limit: intelligence
