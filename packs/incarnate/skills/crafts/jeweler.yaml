name: Jeweler
type: skill
icon: cut-diamond
description: |
  You facet precious stones and make jewellery to your own designs. The GM calls for a check when you cut a valuable rough gem or fashion a ring, a brooch or a setting to order.
system:
  limit: intelligence
