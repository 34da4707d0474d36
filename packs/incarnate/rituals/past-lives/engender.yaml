name: Engender
type: ritual
icon: embryo
description: |
  No account of this ritual survives beyond its name.

  The GM writes its effect, along with what it needs and which checks it calls for. Agree on these before you learn it.
system:
  cost: 25
