name: Mechanical Engineer
type: skill
icon: gears
description: |
  You invent machinery and take it from drawing to working model. Make a check to create a pump, a winch or a clockwork for a particular purpose; upkeep and repair fall to [Mechanic](skill:mechanic).
system:
  limit: intelligence
