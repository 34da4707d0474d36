name: Military Science
type: skill
icon: rally-the-troops
description: |
  You have studied how battles and campaigns are won, and know the outline of past wars. The GM calls for a check when you plan an assault, choose ground to defend or guess an enemy commander's next move.
system:
  limit: intelligence
