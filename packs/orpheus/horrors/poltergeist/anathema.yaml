name: Anathema
type: horror
icon: vortex
description: |
  Your fury breaks out in silver waves that seize objects, people and gravity itself. Take an instant action and spend 0–5 Vitality, with no roll to activate. The force reaches 100 feet and lasts 1 turn plus 1 per Vitality spent. To affect the living or material things you must be manifested in some form, and mortals then see the air ripple.

  - **Attack.** Dash a victim about or drive something into them. Roll Strength + Athletics + Vitality spent + the object's bonus − their Defense and armour. Blades, power tools and similar weapons deal lethal damage; furniture, walls and floors deal bashing.
  - **Move.** Lift, shove or grapple with a Strength equal to your own plus the Vitality spent. The same force can hold back a blow or a bullet, serving as armour.
  - **Fly.** With at least 1 Vitality spent, you can carry yourself through the air.
  - **Walk on walls.** For 0 Vitality, as a reflexive action, you or one other spook can treat a wall or ceiling as the floor. You can also keep your footing where no acrobat could.
  - **Defy gravity together.** Free yourself and one companion per Vitality spent. Each of you adds the Vitality spent to Defense.
  - **Turn a room.** For 5 Vitality, you may instead make everything in an area about 30 feet across fall towards a nearby surface of your choice.

  |Vitality|Turns|Attack dice and Strength|Companions|Defense for those freed|
  |-|-|-|-|-|
  |0|1|+0|0|+0|
  |1|2|+1|1|+1|
  |2|3|+2|2|+2|
  |3|4|+3|3|+3|
  |4|5|+4|4|+4|
  |5|6|+5|5|+5|

  **Benefit.** For 1 Vitality, a Horror that another spook is activating works as though 4 more Vitality had been spent on it. Its strength stops at the 5 Vitality level, though the added force can lengthen its duration.
system:
  shade: poltergeist
  tier: 3
  benefit: { kind: boost, value: 4 }
  steps:
    force: { order: 1, label: Exert force, behaviours: [manifests] }
    slam: { order: 2, label: Slam, traits: [strength, athletics], behaviours: [attack, defended, add-level, manifests] }
    impale:
      { order: 3, label: Impale, traits: [strength, athletics], behaviours: [attack, defended, add-level, manifests] }
    walls: { order: 4, label: Walk on walls, most: 0, behaviours: [reflexive] }
    lend: { order: 5, label: Let another walk on walls, most: 0, behaviours: [reflexive] }
    gravity: { order: 6, label: Defy gravity, least: 1, behaviours: [manifests] }
    room: { order: 7, label: Turn a room, least: 5, behaviours: [manifests] }
    slam-again:
      {
        order: 8,
        label: Slam,
        during: force,
        traits: [strength, athletics],
        behaviours: [attack, defended, add-level, manifests],
      }
    impale-again:
      {
        order: 9,
        label: Impale,
        during: force,
        traits: [strength, athletics],
        behaviours: [attack, defended, add-level, manifests],
      }
    grip:
      {
        order: 10,
        label: Grip with force,
        during: force,
        traits: [strength, brawl],
        behaviours: [attack, defended, add-level, manifests],
      }
  results:
    force-low: { step: force, on: [level-0], text: "Strength {strength}, for 1 turn." }
    force-high:
      {
        step: force,
        on: [level-1, level-2, level-3, level-4, level-5],
        text: "Strength {strength + level}, for {level + 1} turns. You can fly.",
      }
    force-range: { step: force, text: "Reaches {100 + reach} feet." }
    force-force:
      {
        step: force,
        kind: effect,
        slug: force,
        text: "Force at Strength {strength + level}",
        lasts: 3,
        ends: stretched,
      }
    slam-dice:
      { step: slam, on: [level-0, level-1, level-2, level-3, level-4, level-5], text: "Attack dice: +{level}." }
    slam-range: { step: slam, text: "Reaches {100 + reach} feet." }
    slam-wounds: { step: slam, on: [success], who: target, kind: bashing, plus: successes }
    slam-force:
      { step: slam, kind: effect, slug: force, text: "Force at Strength {strength + level}", lasts: 3, ends: stretched }
    impale-dice:
      { step: impale, on: [level-0, level-1, level-2, level-3, level-4, level-5], text: "Attack dice: +{level}." }
    impale-range: { step: impale, text: "Reaches {100 + reach} feet." }
    impale-wounds: { step: impale, on: [success], who: target, kind: lethal, plus: successes }
    impale-force:
      {
        step: impale,
        kind: effect,
        slug: force,
        text: "Force at Strength {strength + level}",
        lasts: 3,
        ends: stretched,
      }
    walls-freed: { step: walls, kind: effect, slug: walls, text: Walking on walls, lasts: 3, ends: stretched }
    lend-range: { step: lend, text: "Reaches {100 + reach} feet." }
    lend-freed:
      { step: lend, who: target, kind: effect, slug: walls, text: Walking on walls, lasts: 3, ends: stretched }
    gravity-company:
      {
        step: gravity,
        on: [level-1, level-2, level-3, level-4, level-5],
        text: "Companions: up to {level + reach}. Each of you has +{level} Defense.",
      }
    gravity-range: { step: gravity, text: "Reaches {100 + reach} feet." }
    gravity-freed:
      {
        step: gravity,
        who: both,
        kind: effect,
        slug: weightless,
        text: Defying gravity,
        plus: level,
        lasts: 3,
        ends: stretched,
      }
    room-area:
      {
        step: room,
        on: [level-5],
        text: "Everything in an area {30 + reach} feet across falls towards a surface that you choose.",
      }
    room-range: { step: room, text: "Reaches {100 + reach} feet." }
    room-turned: { step: room, kind: effect, slug: turned, text: Turning a room, lasts: 3, ends: stretched }
    slam-again-wounds: { step: slam-again, on: [success], who: target, kind: bashing, plus: successes }
    impale-again-wounds: { step: impale-again, on: [success], who: target, kind: lethal, plus: successes }
    grip-success: { step: grip, on: [success], text: "The target is grappled." }
  rules:
    object: { targets: [slam, impale], value: 1, situation: "Each die of the object’s bonus", times: 5 }
    weightless: { during: weightless, kind: rating, targets: [defense], value: 1, perLevel: true }
