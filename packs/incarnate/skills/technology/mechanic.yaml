name: Mechanic
type: skill
icon: monkey-wrench
description: |
  You keep engines and other machinery running. The GM calls for a check when you service a vehicle or deal with a breakdown; devising a new machine takes [Mechanical Engineer](skill:mechanical-engineer).
system:
  limit: intelligence
