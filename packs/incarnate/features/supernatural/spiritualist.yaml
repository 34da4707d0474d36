name: Spiritualist
type: feature
icon: ghost-ally
description: |
  You sense when spirits are present and can talk with them. Seeing a ghost takes a Perception check. With a Charisma check you can call to you any that are within line of sight.

  You have no hold over them. They need not answer or help, and many resent being disturbed enough to turn on you.
system:
  category: supernatural
  cost: 40
