name: Folklore
type: skill
icon: fairy
description: |
  You carry a store of the tales that peoples tell about their gods, heroes and monsters. Make a check to recall a local legend or to recognise an old story behind a new rumour.
system:
  limit: intelligence
