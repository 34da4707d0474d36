name: Pseudopods
type: stain
icon: curled-tentacle
description: |
  Boneless extra limbs ooze out of you and stretch towards whatever you want.

  You can fight hand to hand at up to 3 yards. You also count as having the Merits Ambidextrous and Fighting Style: Two Weapons, the latter at four dots.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    lash: { order: 1, label: Lash out, traits: [strength, brawl], behaviours: [attack, close] }
    limbs: { order: 2, label: Use the extra limbs }
  results:
    range: { step: lash, text: "Reaches 3 yards." }
    wounds: { step: lash, on: [success], who: target, kind: bashing, plus: successes }
    reach: { step: limbs, text: "Any hand-to-hand attack reaches 3 yards." }
    merits: { step: limbs, text: "Counts as Ambidextrous, and as four dots of Fighting Style: Two Weapons." }
