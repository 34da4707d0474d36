name: Archaeology
type: skill
icon: ancient-ruins
description: |
  You recover the past from the ground, layer by layer. Make a check to run a dig without ruining the site, or to say what a find is and how old.
system:
  limit: intelligence
