name: Appraise
type: skill
icon: price-tag
description: |
  A close look tells you what an antique or other item should fetch, and whether it is what it claims to be. The GM calls for a check when you put a price on something or examine it for signs of faking.
system:
  limit: perception
