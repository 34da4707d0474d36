name: Ultimate Sanction
type: ritual
icon: shears
description: |
  You cut another Incarnate off from all future lives, making them a [Eunuch](feature:eunuch). Nothing can undo it. Among the [Forficates](order:order-of-the-forfex) and others who sit in judgement, only death is a heavier sentence, and they pass it rarely.

  **Needs.** Three judges: you, and two witnesses who need not know the ritual. You also need a silver pyramid with three sides and a flat top, a noose of thick rope, and great metal scissors made ready for the purpose. The target stands on top, wearing the noose, with a judge at each corner below. To the witnesses' Latin funeral hymn you recite the charges, denounce the target and try to sever the rope in one cut.

  1. You make a Strength check, resisted by the target's Thema. On a Fail or Botch the rope holds, the ritual comes to nothing, and by custom the target goes free. On any success their Thema will die with them, though they can still reach their past lives.
  2. If the rope was cut, the target makes a Will check, and electricity lashes all three judges.

  | Will result | Damage to each judge |
  | --- | --- |
  | Feat | 20 |
  | Excellent | 15 |
  | Good | 10 |
  | Basic | 5 |
  | Fail or Botch | None |

  Armour is no help against the shock. Each judge may make an Endurance check to lessen it: by a tenth on a Basic, a quarter on a Good, half on an Excellent or nine tenths on a Feat. Round the reduction down; a success always removes at least 1 damage and leaves at least 1. A Botch may add half as much again, or bring some other harm.
system:
  cost: 40
  target: other
  helpers: 2
  steps:
    cut:
      order: 1
      label: Cut the noose
      traits: [strength]
      behaviours: [on-incarnate]
      against: target:thema
    lash:
      order: 2
      label: Lash out at the judges
      who: target
      traits: [will]
      needs: nothing
  results:
    eunuch:
      step: cut
      on: [success]
      who: target
      kind: grant
      slug: eunuch
    holds:
      step: cut
      on: [failure]
      kind: note
      text: The rope holds. By custom the target goes free.
    feat:
      step: lash
      on: [feat]
      who: circle
      kind: shock
      value: 20
    excellent:
      step: lash
      on: [excellent]
      who: circle
      kind: shock
      value: 15
    good:
      step: lash
      on: [good]
      who: circle
      kind: shock
      value: 10
    basic:
      step: lash
      on: [basic]
      who: circle
      kind: shock
      value: 5
    spared:
      step: lash
      on: [failure]
      kind: note
      text: The judges are unharmed.
