name: Speed Reading
type: skill
icon: read
description: |
  You take in pages at a glance, provided that you know the language. The GM calls for a check when there is more to read than time allows, as with a thick file and its owner on the stairs.
system:
  limit: perception
