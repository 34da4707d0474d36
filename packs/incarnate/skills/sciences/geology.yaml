name: Geology
type: skill
icon: stone-pile
description: |
  Stone, soil and the shape of the land tell you how the ground was formed. The GM calls for a check when you identify a mineral, judge whether a slope is stable or trace mud on a boot to its source.
system:
  limit: intelligence
