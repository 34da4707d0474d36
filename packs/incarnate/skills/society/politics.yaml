name: Politics
type: skill
icon: vote
description: |
  You understand the machinery of government and which of its levers move. The GM calls for a check when you campaign for office, gather votes for a measure or bend a council's procedures to your ends.
system:
  limit: intelligence
