name: Theology
type: skill
icon: prayer
description: |
  You have studied what the world's faiths teach and how they worship. Make a check to interpret scripture, recognise a ceremony or discuss doctrine with the clergy.
system:
  limit: intelligence
