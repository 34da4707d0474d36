name: Scuba
type: skill
icon: scuba-tanks
description: |
  You are trained to dive with tanks and a regulator, and waste little effort below the surface. Make a check to explore a wreck, work against a current or cope with failing gear at depth.
system:
  limit: agility
