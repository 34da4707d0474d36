name: Pharmacy
type: skill
icon: medicines
description: |
  You know what medicines, poisons and narcotics do, and in what doses. Make a check to choose the right prescription, identify an unmarked tablet or find out what was slipped into a drink.
system:
  limit: intelligence
