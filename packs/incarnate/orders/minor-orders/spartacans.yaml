name: Spartacans
type: order
icon: spartan-helmet
description: |
  Every Spartacan claims the same past life: Spartacus, leader of the slave revolt. Each adds his name to their own.

  The group split from the [Hero's Path](order:heros-path) in San Francisco. Few take it seriously, and the common view is that its beliefs owe more to hippie culture and the 1960 film than to any real memory.
