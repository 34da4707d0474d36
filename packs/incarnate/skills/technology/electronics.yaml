name: Electronics
type: skill
icon: circuitry
description: |
  You understand the circuits inside everyday devices, and can run, mend or assemble them. Make a check to get a radio working, trace a fault on a board or wire up a gadget from components.
system:
  limit: intelligence
