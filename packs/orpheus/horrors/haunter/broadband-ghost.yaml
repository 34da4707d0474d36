name: Broadband Ghost
type: horror
icon: radio-tower
description: |
  You become flame, current or signal. The change takes an instant action and 0–5 Vitality, with no roll, and lasts a scene. At any point in that scene you may pay the difference to climb to a higher row, up to 5 Vitality in all.

  As living fire or electricity you can hurt other spooks, or manifest to hurt people and things, and physical attacks pass harmlessly through you even then. Your touch and bolts are rolled as for [Witch's Nimbus](horror:witchs-nimbus). The Nimbus effects in the table are free; for anything stronger you must use that Horror and pay for it. Each row keeps the abilities of those before it.

  |Vitality|You can|Free Nimbus from a possessed device|
  |-|-|-|
  |0|Appear and speak in a fire, screen, neon sign or the like, as an obvious image of roughly your living self|None|
  |1|Show any picture in flames or on a screen; fill a patch about 10 feet wide, up to 10 feet away, with unpleasant heat or static, manifested or not|As 0 Vitality: small sparks|
  |2|Flow through appliances and power lines to anywhere on the grid|As 1 Vitality: the device hurts whoever touches it|
  |3|See infrared and ultraviolet, hear radio, feel fields and ionising radiation; raise or steer electric and magnetic fields; erase magnetic media, but not read them; broadcast radio or television over a few miles|As 1 Vitality|
  |4|Read and rewrite computer memory|As 2 Vitality: lethal damage on touch|
  |5|Cut into other people's broadcasts; ride radio waves at light speed|As 3 Vitality: bolts out to 10 yards|

  Every attack, and every attempt to affect your surroundings, takes an action. Roll Intelligence + Science or Computer to work a machine, form a picture, send a signal, read stored data or do anything similar. You can hold only one machine at once. The form needs no concentration, although the GM may demand your full attention for fine work.

  **Travel.** As current, you go only where the wires do. As radio, you can set off from anywhere but must come out at a working transmitter or receiver; a spook who is broadcasting with this Horror counts as one. Roll Wits + Composure to stop in the right place.

  |Journey|Modifier|
  |-|-|
  |Under 1 mile|+1 die|
  |1–10 miles|None|
  |10–100 miles|−1 die|
  |100–1,000 miles|−2 dice|
  |Over 1,000 miles|−3 dice|
  |You follow a signal back to its origin|+1 die|
  |You know the device at the far end|+1 die|

  |Successes|Arrival|
  |-|-|
  |0|Wherever the GM puts you|
  |1|Off by 10% of the distance|
  |2|Off by 1% of the distance|
  |3+|Exact|

  **Benefit.** For 1 Vitality, another spook's Horror lasts four times as long. An instant effect runs for four turns.
system:
  shade: haunter
  tier: 3
  benefit: { kind: duration, value: 4 }
  steps:
    become: { order: 1, label: Become energy, behaviours: [raisable] }
    science: { order: 2, label: Manipulate with Science, during: energy, traits: [intelligence, science] }
    computer: { order: 3, label: Manipulate with Computer, during: energy, traits: [intelligence, computer] }
    touch:
      {
        order: 4,
        label: Energy touch,
        during: energy,
        traits: [strength, brawl],
        behaviours: [attack, close, manifests],
      }
    bolt:
      {
        order: 5,
        label: Energy bolt,
        during: energy,
        least: 5,
        traits: [dexterity, athletics],
        modifier: 3,
        behaviours: [attack, manifests],
      }
    wire: { order: 6, label: Travel by wire, during: energy, least: 2, traits: [wits, composure] }
    radio: { order: 7, label: Travel by radio, during: energy, least: 5, traits: [wits, composure] }
  results:
    energy: { step: become, kind: effect, slug: energy, ends: scene }
    row-0: { step: become, on: [level-0], text: "Appear and speak in a fire or on a screen, as an image of yourself." }
    row-1:
      {
        step: become,
        on: [level-1],
        text: "Also show any picture, throw sparks, and heat or charge a patch {10 + reach} feet wide, {10 + reach} feet away.",
      }
    row-2: { step: become, on: [level-2], text: "Also travel the power grid. Your touch gains +1." }
    row-3:
      {
        step: become,
        on: [level-3],
        text: "Also sense and steer fields, erase magnetic media and broadcast locally. Your touch gains +1.",
      }
    row-4: { step: become, on: [level-4], text: "Also read and rewrite computer memory. Your touch gains +2." }
    row-5:
      {
        step: become,
        on: [level-5],
        text: "Also hijack broadcasts and travel by radio. Touch and bolts gain +3; bolts reach {10 + reach} yards.",
      }
    touched: { step: touch, on: [success], who: target, kind: lethal, plus: successes }
    shot: { step: bolt, on: [success], who: target, kind: lethal, plus: successes }
    wire-0: { step: wire, on: [failure], text: "You come out wherever the GM puts you." }
    wire-1: { step: wire, on: [successes-1], text: "You are off by 10% of the distance." }
    wire-2: { step: wire, on: [successes-2], text: "You are off by 1% of the distance." }
    wire-3: { step: wire, on: [successes-3, successes-4, successes-5], text: "You come out just where you meant to." }
    radio-0: { step: radio, on: [failure], text: "You come out wherever the GM puts you." }
    radio-1: { step: radio, on: [successes-1], text: "You are off by 10% of the distance." }
    radio-2: { step: radio, on: [successes-2], text: "You are off by 1% of the distance." }
    radio-3: { step: radio, on: [successes-3, successes-4, successes-5], text: "You come out just where you meant to." }
  rules:
    bodiless: { during: energy, kind: behaviour, behaviour: bodiless }
    touch-2: { during: energy, pick: level-2, targets: [energy-touch], value: 1 }
    touch-3: { during: energy, pick: level-3, targets: [energy-touch], value: 1 }
    touch-4: { during: energy, pick: level-4, targets: [energy-touch], value: 2 }
    touch-5: { during: energy, pick: level-5, targets: [energy-touch], value: 3 }
    near: { during: energy, targets: [travel-by-wire, travel-by-radio], value: 1, situation: Under 1 mile }
    far:
      {
        during: energy,
        targets: [travel-by-wire, travel-by-radio],
        value: -1,
        times: 3,
        situation: "Over 10 miles (twice over 100, three times over 1,000)",
      }
    signal:
      {
        during: energy,
        targets: [travel-by-wire, travel-by-radio],
        value: 1,
        situation: Following a signal back to its origin,
      }
    known:
      {
        during: energy,
        targets: [travel-by-wire, travel-by-radio],
        value: 1,
        situation: You know the device at the far end,
      }
