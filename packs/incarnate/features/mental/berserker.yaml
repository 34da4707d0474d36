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
  rules:
    rage: { kind: activation, situation: Go berserk, success: Fury takes you. You cannot run from the conflict. }
    might: { kind: rating, during: rage, targets: [strength, endurance, will], value: 30 }
    haze: { kind: check, during: rage, targets: [intelligence, perception], value: -30 }
    calm:
      {
        kind: offer,
        behaviour: ends,
        during: rage,
        targets: [perception, will],
        situation: Come out of the rage,
        success: You master yourself.,
        failure: The rage goes on.,
      }
