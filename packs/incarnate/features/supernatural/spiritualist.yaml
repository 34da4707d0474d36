name: Spiritualist
type: feature
icon: ghost-ally
description: |
  You sense when spirits are present and can talk with them. Seeing a ghost takes a Perception check. With a Charisma check you can call to you any that are within line of sight.

  You have no hold over them. They need not answer or help, and many resent being disturbed enough to turn on you.
system:
  category: supernatural
  cost: 40
  rules:
    see:
      {
        kind: offer,
        targets: [perception],
        situation: Look for ghosts,
        success: You see any ghost that is here.,
        failure: You see no ghost.,
      }
    call:
      {
        kind: offer,
        targets: [charisma],
        situation: Call ghosts,
        success: "Any ghosts within sight come to you, though they need not help.",
        failure: No ghost comes.,
      }
