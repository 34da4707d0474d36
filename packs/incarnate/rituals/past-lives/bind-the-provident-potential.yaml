name: Bind the Provident Potential
type: ritual
icon: contract
description: |
  By a contract called a Covenant, you make one Attribute or Skill of a past life the permanent property of the Incarnate who Channels it. The past life keeps its own rating.

  **Needs.** A target other than yourself, and the means to draw up the Covenant. You recite it like a spell, and then the target reads it aloud.

  1. The target Channels the trait. Only an Excellent or a Feat gives you long enough to work.
  2. The target puts the trait to use and must score an Excellent or a Feat with it. They may keep trying.
  3. You draft the Covenant with a [Law](skill:law) check, or an Intelligence check at −25. This must succeed.
  4. The target reads it out with an Intelligence check, which that life's Will resists.

  | Final result | Effect |
  | --- | --- |
  | Any success | The target has the past life's rating for good, unless their own was already higher. |
  | Fail | The whole ritual is wasted. |
  | Botch | The ritual is wasted, and the target rolls for a Surge as usual. |
system:
  cost: 45
