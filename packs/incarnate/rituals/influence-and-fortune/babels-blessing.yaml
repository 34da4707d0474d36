name: Babel's Blessing
type: ritual
icon: talk
description: |
  Your preaching gives a congregation the tongue of angels, a language that nobody can speak outside this rapture. It can make them understood by all, or by none but each other.

  **Needs.** From three to twenty Incarnates, who listen closely while you preach. They need not know the ritual.

  1. You stir them to a frenzy with an [Instruction](skill:instruction) check, or a Charisma check at −25 if you lack the Skill. This must succeed.
  2. Each listener makes an Intelligence check to see how long they keep the tongue.

  | Intelligence result | Duration |
  | --- | --- |
  | Feat | 1 week |
  | Excellent | 24 hours |
  | Good | 6 hours |
  | Basic | 1 hour |
  | Fail or Botch | None |

  The ritual is performed in one of two forms:

  - **Open.** The blessed understand every language they hear, and any human being hears their words in that person's own mother tongue.
  - **Secret.** Only those who took part understand the speech. No means of translation or codebreaking can make sense of it.
system:
  cost: 35
  castingTime: At least 30 minutes
  target: none
  helpers: 3
  mostHelpers: 20
  steps:
    preach:
      order: 1
      label: Preach
      traits: [instruction]
      behaviours: [on-incarnate]
    listen:
      order: 2
      label: Take up the tongue
      who: helpers
      traits: [intelligence]
      needs: nothing
  results:
    feat:
      step: listen
      on: [feat]
      who: helpers
      kind: effect
      text: Tongue of angels
      slug: tongue
      lasts: 604800
    excellent:
      step: listen
      on: [excellent]
      who: helpers
      kind: effect
      text: Tongue of angels
      slug: tongue
      lasts: 86400
    good:
      step: listen
      on: [good]
      who: helpers
      kind: effect
      text: Tongue of angels
      slug: tongue
      lasts: 21600
    basic:
      step: listen
      on: [basic]
      who: helpers
      kind: effect
      text: Tongue of angels
      slug: tongue
      lasts: 3600
    fail:
      step: listen
      on: [failure]
      kind: note
      text: The tongue does not come.
