name: Occult
type: skill
icon: pentagram-rose
description: |
  You are versed in hidden lore: secret societies, beliefs about the paranormal, and the Incarnates and their Rituals. The GM calls for a check when you try to identify a rite from its traces or recall what is whispered about an Order.
system:
  limit: intelligence
