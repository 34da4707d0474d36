name: Ashes to Ashes
type: ritual
icon: pyre
description: |
  An Incarnate dies by fire so that their Thema can pass straight into an infant. The rite is almost unknown, hardly ever performed, and a terrible strain on whoever leads it.

  **Needs.** A living Incarnate who consents to die, most often one who is very old or ill; a baby aged one year or less; and four more Incarnates to assist you, who need not know the ritual. The target lies on a pyre inside a pentagram of copper filings. All five of you chant for the dead, you with the child in your arms, and the assistants set the fire. Afterwards a cross of the target's ashes is marked on the child's brow.

  1. At the instant of death, the target makes a Will check, supported by your [Occult](skill:occult).

  | Result | Effect |
  | --- | --- |
  | Feat | As for any other success, and the child also has [Glorious Destiny](feature:glorious-destiny). |
  | Basic, Good or Excellent | The child receives the Thema at once and is now a potential Incarnate. The target becomes their past life, both a [Modern Incarnation](feature:modern-incarnation) and an [Incarnate Incarnation](feature:incarnate-incarnation). |
  | Fail | The Thema does not pass to the child. |
  | Botch | The target dies a [Eunuch](feature:eunuch), never to be born again. |

  The target dies whatever the result.
system:
  cost: 45
  target: other
  helpers: 4
  steps:
    pass:
      order: 1
      label: Give up the Thema
      who: target
      traits: [will]
      behaviours: [on-incarnate]
      support: caster:occult
  results:
    passed:
      step: pass
      on: [success]
      kind: note
      text: The child takes the Thema, with the target as a Modern and Incarnate Incarnation.
    glorious:
      step: pass
      on: [feat]
      kind: note
      text: The child also has Glorious Destiny.
    fail:
      step: pass
      on: [failure]
      kind: note
      text: The Thema does not reach the child.
    eunuch:
      step: pass
      on: [botch]
      who: target
      kind: grant
      slug: eunuch
    death:
      step: pass
      who: target
      kind: status
      slug: dead
