name: Climbing
type: skill
icon: mountain-climbing
description: |
  You find holds on rock, brick and anything else too steep to walk up. Make a check when the ascent is hard and a slip would matter, as on a wet sea cliff or the outside of a hotel.
system:
  limit: strength
