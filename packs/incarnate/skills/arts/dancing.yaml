name: Dancing
type: skill
icon: ballerina-shoes
description: |
  You have the training for intricate choreography and for dancing as a profession. Swaying at a party needs no check, but a ballet solo or a tango before a critical room does.
system:
  limit: agility
