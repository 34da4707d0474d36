name: Blacksmith
type: skill
icon: anvil-impact
description: |
  At forge and anvil you shape iron and other hard metals into useful things. The GM calls for a check when you hammer out a tool, a hinge or a blade that has to stand up to hard use.
system:
  limit: intelligence
