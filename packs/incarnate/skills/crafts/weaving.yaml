name: Weaving
type: skill
icon: rolled-cloth
description: |
  You make cloth on a loom, whether it is worked by hand or by machine. The GM calls for a check when you attempt a tapestry, a complicated pattern or a bolt of unusually fine fabric.
system:
  limit: intelligence
