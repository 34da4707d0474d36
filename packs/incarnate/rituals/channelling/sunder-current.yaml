name: Sunder Current
type: ritual
icon: crystal-wand
description: |
  You trap a small Surge in a wand. Its touch can break another Incarnate's Channel, with or without their consent.

  **Needs.** A wand of glass and amber, which takes 8 hours to make. Once it is charged, anyone can wield it.

  1. To charge the wand, you perform a short rite and Channel a trait. Any success stores the Surge. After a Fail you can try again with the same wand. On a Botch it bursts, and you roll for a Surge as usual.
  2. To use it, the wielder touches an Incarnate who is Channelling. That target makes a Will check at −30.

  | Will result | Effect |
  | --- | --- |
  | Feat | The Channel holds and the charge rebounds: the wielder rolls for a Surge as usual. |
  | Basic, Good or Excellent | The Channel holds. |
  | Fail | The Channel ends at once. |
  | Botch | The Channel ends at once, and the target rolls for a Surge as usual. |

  A charge keeps indefinitely, and neither hinders nor endangers the wielder's own Channelling. A spent wand needs only the first step to be ready again.
system:
  cost: 25
  castingTime: 8 hours for the wand, then a short rite
