name: Leatherworking
type: skill
icon: animal-hide
description: |
  You cut, shape and stitch tanned hide. Make a check to turn out boots, a harness or a sheath that fits well and lasts.
system:
  limit: intelligence
