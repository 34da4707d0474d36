name: Geography
type: skill
icon: globe
description: |
  You know the world's landscapes and how people are spread across them, and you can draw a map as well as read one. Make a check to chart a district, interpret an old survey or recognise a region from its description.
system:
  limit: intelligence
