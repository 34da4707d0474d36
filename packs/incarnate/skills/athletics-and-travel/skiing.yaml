name: Skiing
type: skill
icon: skier
description: |
  You ski well, both on steep descents and over long miles of level snow. The GM calls for a check when you race down an unmarked slope or must cross a pass before the weather closes it.
system:
  limit: agility
