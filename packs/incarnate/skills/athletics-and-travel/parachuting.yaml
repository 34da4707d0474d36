name: Parachuting
type: skill
icon: parachute
description: |
  You can jump with any sort of parachute and steer it through demanding manoeuvres. The GM calls for a check when you drop by night, aim for a small landing place or have to clear a tangled canopy.
system:
  limit: intelligence
