name: History
type: skill
icon: scroll-unfurled
description: |
  You know the great events of the past and the people who shaped them. The GM calls for a check when you need to recall one, or to fit a past life's memory to its time and place.
system:
  limit: intelligence
