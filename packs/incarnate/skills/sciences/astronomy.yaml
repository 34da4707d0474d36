name: Astronomy
type: skill
icon: observatory
description: |
  You have studied the night sky and everything that moves in it. Make a check to name a point of light, say when a comet will return or work out the date of an eclipse.
system:
  limit: intelligence
