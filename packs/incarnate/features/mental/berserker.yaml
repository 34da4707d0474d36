name: Berserker
type: feature
icon: enrage
description: |
  In a fight or other danger, you can choose to let fury take you. While it lasts:

  - Your Strength, Endurance and Will ratings rise by 30, which carries through to damage, maximum hit points and checks resisted by those Attributes. The rise heals nothing, and your wounds remain when it ends.
  - Intelligence and Perception checks take −30.
  - You cannot run from a conflict that is still going on.

  The rage outlives the danger. To end it, first pass a Perception check to see that the threat has gone, and then a Will check to master yourself.
system:
  category: mental
  cost: 25
