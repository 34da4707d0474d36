name: Sharks Appetite
type: stain
icon: shark-jaws
description: |
  Your jaws gape wide on rank after rank of ragged teeth.

  Once you have a foe in a grapple, you can bite at +4 dice for lethal damage. You can also chew up and swallow anything without ill effect: ectoplasm at any time, and solid matter while you are manifested.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    bite: { order: 1, label: Bite a grappled foe, traits: [strength, brawl], modifier: 4, behaviours: [attack, close] }
    devour: { order: 2, label: Devour something }
  results:
    wounds: { step: bite, on: [success], who: target, kind: lethal, plus: successes }
    devour: { step: devour, text: "Safely eats ectoplasm, or solid matter while manifested." }
