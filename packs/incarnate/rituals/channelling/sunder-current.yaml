name: Sunder Current
type: ritual
icon: crystal-wand
description: |
  You trap a small Surge in a wand. Its touch can break another Incarnate's Channel, with or without their consent.

  **Needs.** A wand of glass and amber, which takes 8 hours to make. Once it is charged, anyone can wield it.

  1. To charge the wand, you perform a short rite and Channel a trait, which you do not receive. Any success stores the Surge. After a Fail you can try again with the same wand. On a Botch it bursts, and you roll for a Surge as usual.
  2. To use it, the wielder touches an Incarnate who is Channelling. That target makes a Will check at −30.

  | Will result | Effect |
  | --- | --- |
  | Feat | The Channel holds and the charge rebounds: the wielder rolls for a Surge as usual. |
  | Basic, Good or Excellent | The Channel holds. |
  | Fail | Every Channel they hold ends at once. |
  | Botch | As for a Fail, and the target rolls for a Surge as usual. |

  A charge keeps indefinitely, and neither hinders nor endangers the wielder's own Channelling. A spent wand needs only the first step to be ready again.
system:
  cost: 25
  castingTime: 8 hours for the wand, then a short rite
  target: none
  steps:
    charge:
      order: 1
      label: Channel into the wand
      traits: [chosen]
      behaviours: [channel, divert]
    touch:
      order: 1
      label: Withstand the wand
      who: target
      traits: [will]
      modifier: -30
      needs: nothing
      behaviours: [on-another]
      during: wand
  results:
    charged:
      step: charge
      on: [success]
      kind: effect
      text: Charged wand
      slug: wand
    empty:
      step: charge
      on: [fail]
      kind: note
      text: The wand stays empty, and can be tried again.
    burst:
      step: charge
      on: [botch]
      kind: note
      text: The wand bursts.
    holds:
      step: touch
      on: [success]
      kind: note
      text: The Channel holds.
    rebound:
      step: touch
      on: [feat]
      kind: surge
    sundered:
      step: touch
      on: [failure]
      who: target
      kind: end-channels
    surge:
      step: touch
      on: [botch]
      who: target
      kind: surge
