name: Impostor
type: template
icon: carnival-mask
description: |
  With a dead person's languages and Skills to draw on, you can be almost anyone, and you have chosen not to be yourself. Your past lives supply the detail that makes the false identity hold.

  Decide what you are getting away from. Someone may be hunting you, or the life you led before you awoke may just not have been worth keeping.
