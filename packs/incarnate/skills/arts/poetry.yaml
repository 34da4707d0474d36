name: Poetry
type: skill
icon: lyre
description: |
  You compose verse, whether for the page or to be set to music. Make a check when an elegy, a love poem or a lyric has to reach the people it was written for.
system:
  limit: intelligence
