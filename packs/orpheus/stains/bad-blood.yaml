name: Bad Blood
type: stain
icon: bleeding-wound
description: |
  Your veins stand out black with a reeking, corrosive ichor that scalds flesh and gauze and blackens everything else.

  You can open an artery, taking 1 lethal damage, to spray a foe up to 10 feet away. Roll Dexterity + Athletics to hit. If you do, roll 8 dice and deal 1 lethal damage per success.

  **Calling it up.** This Stain shows and works only while active. Tap Spite to activate any of your Stains for one turn per point tapped, then roll that many dice and gain a Spite point for each below 8. A [Hue](lament:hue) may instead pay 1 Vitality per Stain per turn.
system:
  steps:
    spray: { order: 1, label: Spray ichor, traits: [dexterity, athletics], behaviours: [attack, defended] }
  results:
    range: { step: spray, text: "Reaches 10 feet." }
    artery: { step: spray, kind: lethal, value: 1 }
    burns:
      {
        step: spray,
        on: [success],
        who: target,
        kind: lethal-dice,
        value: 8,
        text: "Roll 8 dice: each success is 1 lethal damage.",
      }
