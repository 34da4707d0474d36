name: Helter Skelter
type: horror
icon: magic-palm
description: |
  Things within 30 yards lift, turn and fly at your will. Take an instant action and spend 0–5 Vitality. There is no roll, and the power lasts a scene.

  You trade numbers against force: the objects you hold, multiplied by your telekinetic Strength, cannot exceed the Vitality spent (or 1, if you spent none).

  |Vitality|At most|
  |-|-|
  |0–1|One object at Strength 1|
  |2|One at Strength 2, or two at Strength 1|
  |3|One at Strength 3, or three at Strength 1|
  |4|One at Strength 4, two at Strength 2, or four at Strength 1|
  |5|One at Strength 5, two at Strength 2, or five at Strength 1|

  Hurling something at a foe is a thrown-weapon attack: roll your telekinetic Strength + Athletics + the object's bonus.

  **Benefit.** For 1 Vitality, another spook's Horror works for one turn as though 2 more Vitality had been spent on it, to a limit of 5.
system:
  shade: poltergeist
  tier: 1
  benefit: { kind: boost, value: 2, lasts: 3 }
  steps:
    move: { order: 1, label: Move objects, behaviours: [divides] }
    blunt:
      {
        order: 2,
        label: Hurl something blunt,
        during: held,
        traits: [athletics],
        behaviours: [attack, defended, add-level, manifests],
      }
    sharp:
      {
        order: 3,
        label: Hurl something sharp,
        during: held,
        traits: [athletics],
        behaviours: [attack, defended, add-level, manifests],
      }
  results:
    move-low: { step: move, on: [level-0, level-1], text: "Strength 1 for each object." }
    move-high: { step: move, on: [level-2, level-3, level-4, level-5], text: "Strength {level} for each object." }
    move-range: { step: move, text: "Objects held: {shares}, within {30 + reach} yards." }
    move-held: { step: move, kind: effect, slug: held, text: "Telekinesis at Strength {level}", ends: scene }
    blunt-wounds: { step: blunt, on: [success], who: target, kind: bashing, plus: successes }
    sharp-wounds: { step: sharp, on: [success], who: target, kind: lethal, plus: successes }
  rules:
    object:
      {
        targets: [hurl-something-blunt, hurl-something-sharp],
        value: 1,
        situation: "Each die of the object’s bonus",
        times: 5,
      }
