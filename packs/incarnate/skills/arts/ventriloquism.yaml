name: Ventriloquism
type: skill
icon: puppet
description: |
  You can talk with a still mouth and make the words seem to come from elsewhere. Make a check to give a dummy a life of its own, or to turn a guard's head towards an empty doorway.
system:
  limit: agility
