name: Pseudopods
type: stain
icon: curled-tentacle
description: |
  Boneless extra limbs ooze out of you and stretch towards whatever you want.

  You can fight hand to hand at up to 3 yards. You also count as having the Merits Ambidextrous and Fighting Style: Two Weapons, the latter at four dots.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
