name: Hypnotic Marking
type: stain
icon: spiral-bloom
description: |
  A design coils slowly across your face or within your eyes, and wears down the will of whoever follows it.

  After someone has watched it for a whole turn, you gain +2 dice on Social Skill rolls against them.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  rules:
    entranced:
      {
        targets: [animal-ken, empathy, expression, intimidation, persuasion, socialize, streetwise, subterfuge],
        value: 2,
        situation: The target has watched the marking for a whole turn,
      }
