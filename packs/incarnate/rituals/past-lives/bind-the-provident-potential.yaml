name: Bind the Provident Potential
type: ritual
icon: contract
description: |
  By a contract called a Covenant, you make one Attribute or Skill of a past life the permanent property of the Incarnate who Channels it. The past life keeps its own rating.

  **Needs.** A target other than yourself, and the means to draw up the Covenant. You recite it like a spell, and then the target reads it aloud.

  1. The target Channels the trait. Only an Excellent or a Feat gives you long enough to work.
  2. The target puts the trait to use and must score an Excellent or a Feat with it. They may keep trying.
  3. You draft the Covenant with a [Law](skill:law) check, or an Intelligence check at −25 if you lack the Skill. This must succeed.
  4. The target reads it out with an Intelligence check, which that life's Will resists.

  | Final result | Effect |
  | --- | --- |
  | Any success | The target has the past life's rating for good, unless their own was already higher. |
  | Fail | The whole ritual is wasted. |
  | Botch | The ritual is wasted, and the target rolls for a Surge as usual. |
system:
  cost: 45
  target: other
  steps:
    channel:
      order: 1
      label: Channel the trait
      who: target
      traits: [chosen]
      behaviours: [channel]
      needs: excellent
    prove:
      order: 2
      label: Put the trait to use
      who: target
      traits: [chosen]
      needs: excellent
      behaviours: [retry]
    draft:
      order: 3
      label: Draft the Covenant
      traits: [law]
    read:
      order: 4
      label: Read the Covenant aloud
      who: target
      traits: [intelligence]
      against: life:will
  results:
    bound:
      step: read
      on: [success]
      who: target
      kind: learn-trait
    wasted:
      step: read
      on: [failure]
      kind: note
      text: The Covenant does not bind.
    surge:
      step: read
      on: [botch]
      who: target
      kind: surge
