name: Meteorology
type: skill
icon: sun-cloud
description: |
  You understand the atmosphere, from a passing front to the climate of a continent. Make a check to forecast conditions across an area, such as whether the storm will arrive before your boat does.
system:
  limit: intelligence
