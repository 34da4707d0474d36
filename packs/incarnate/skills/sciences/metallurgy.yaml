name: Metallurgy
type: skill
icon: foundry-bucket
description: |
  You can win metal from ore and determine what an alloy contains. The GM calls for a check when you run a smelting furnace or assay an ingot of doubtful purity.
system:
  limit: intelligence
