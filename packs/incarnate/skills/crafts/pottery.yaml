name: Pottery
type: skill
icon: painted-pottery
description: |
  You form clay and fire it into finished ware. Make a check to throw a fine jar, match a set of tiles or bring a difficult piece through the kiln whole.
system:
  limit: intelligence
