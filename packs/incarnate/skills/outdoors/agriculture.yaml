name: Agriculture
type: skill
icon: wheat
description: |
  You know how to bring a field from seed to harvest and keep it watered. The GM calls for a check when you manage a farm, lay out irrigation or work out why a crop is failing.
system:
  limit: intelligence
