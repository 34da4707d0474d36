name: Beast Nose
type: stain
icon: sniffing-dog
description: |
  Your nose swells hugely or lengthens into a muzzle, catching smells that no human could.

  You can follow a trail up to two days old without a roll. Quarry with little scent, which means most spooks and some Spectres, takes Wits + Survival. If you have [Storm-Wending](horror:storm-wending), you can also track those who flee by it.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    follow: { order: 1, label: Follow a scent }
    faint: { order: 2, label: Follow a faint scent, traits: [wits, survival] }
  results:
    follow: { step: follow, text: "Follows a trail up to two days old, with no roll." }
    wending: { step: follow, text: "With Storm-Wending, also follows those who fled by it." }
    kept: { step: faint, on: [success], text: "Keeps to the trail." }
    lost: { step: faint, on: [failure], text: "Loses the trail." }
