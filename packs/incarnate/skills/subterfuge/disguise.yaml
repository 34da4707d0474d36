name: Disguise
type: skill
icon: domino-mask
description: |
  With clothes, make-up and a changed bearing, you stop looking like yourself. Make a check when you need to go unrecognised or be taken for somebody else.
system:
  limit: charisma
