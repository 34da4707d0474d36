name: Woodcraft
type: skill
icon: campfire
description: |
  You can live off wild country with next to no equipment, feeding yourself by snare, line and hunt. The GM calls for a check when you need food, water, fire or shelter far from any road.
system:
  limit: intelligence
