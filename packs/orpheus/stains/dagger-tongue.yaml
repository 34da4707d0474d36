name: Dagger Tongue
type: stain
icon: tongue
description: |
  Your tongue is a blade that darts out and snaps back.

  You can stab with it up to 7 feet away, rolling Strength + Brawl + 1 for lethal damage. You also gain +1 die on Subterfuge rolls to tell a lie.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    stab:
      { order: 1, label: Stab with the tongue, traits: [strength, brawl], modifier: 1, behaviours: [attack, defended] }
  results:
    range: { step: stab, text: "Reaches 7 feet." }
    wounds: { step: stab, on: [success], who: target, kind: lethal, plus: successes }
  rules:
    lies: { targets: [subterfuge], value: 1, situation: Telling a lie }
