name: Botany
type: skill
icon: herbs-bundle
description: |
  You can identify and cultivate plants and fungi, and know which of them heal. Make a check to tell a safe mushroom from its deadly twin, nurse a rare seedling or find a herb for a fever.
system:
  limit: intelligence
