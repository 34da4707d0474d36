name: Spelunking
type: skill
icon: cave-entrance
description: |
  You can make your way through the shafts and crawls of a cave, however well or poorly equipped. The GM calls for a check when the passage narrows, drops away or starts to flood.
system:
  limit: agility
