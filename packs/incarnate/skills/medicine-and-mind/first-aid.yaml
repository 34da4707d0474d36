name: First Aid
type: skill
icon: first-aid-kit
description: |
  You can recognise and deal with simple wounds and common ailments. Make a check to stop bleeding, splint a limb or bring down a fever; graver cases need [Medicine](skill:medicine).
system:
  limit: intelligence
