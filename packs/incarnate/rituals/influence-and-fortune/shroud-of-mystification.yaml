name: Shroud of Mystification
type: ritual
icon: rolled-cloth
description: |
  You prepare a cloth that, with one wave before a person's face, wipes away all they know of Incarnates and their powers. It has no hold on Incarnates themselves.

  **Needs.** A silk handkerchief or the like, which you treat with oils and scents for 8 hours in total silence.

  1. To keep silent, you make a [Sleight of Hand](skill:sleight-of-hand) check, or an Agility check at −25 if you lack the Skill. After a Fail you must begin again. On a Botch you roll for a Surge as usual.
  2. When whoever holds the finished shroud waves it at someone, that target makes a Will check.

  | Will result | Effect |
  | --- | --- |
  | Excellent or Feat | The target keeps their memories. |
  | Anything less | They forget at once. The memories never return, though they can learn the same things anew. |

  A shroud works once, and loses its power after a week if unused.
system:
  cost: 35
  castingTime: 8 hours to prepare, a moment to use
  target: none
  steps:
    prepare:
      order: 1
      label: Prepare the cloth in silence
      traits: [sleight-of-hand]
    wave:
      order: 1
      label: Cling to the memories
      who: target
      traits: [will]
      needs: nothing
      behaviours: [on-another, on-mortal]
      during: shroud
  results:
    shroud:
      step: prepare
      on: [success]
      kind: effect
      text: Prepared shroud
      slug: shroud
      lasts: 604800
    again:
      step: prepare
      on: [failure]
      kind: note
      text: The silence is broken, and the work must begin again.
    surge:
      step: prepare
      on: [botch]
      kind: surge
    keeps:
      step: wave
      on: [feat, excellent]
      kind: note
      text: The target keeps their memories.
    forgets:
      step: wave
      on: [good, basic, failure]
      kind: note
      text: The target forgets all they knew of Incarnates.
