name: Stealth
type: skill
icon: hooded-figure
description: |
  You tread softly, keep to cover and know how to blend into your surroundings. The GM calls for a check when you sneak or hide, resisted by the Perception of whoever might notice you.
system:
  limit: agility
