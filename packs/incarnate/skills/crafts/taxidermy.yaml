name: Taxidermy
type: skill
icon: stag-head
description: |
  You preserve and pose dead animals so that they seem about to move. Make a check to prepare a trophy or a museum specimen that will bear a close look.
system:
  limit: intelligence
