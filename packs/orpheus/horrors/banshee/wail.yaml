name: Wail
type: horror
icon: screaming
description: |
  Your voice gets under the skin, to soothe, to madden or to tear. Each use is an instant action with one of the three effects below. The living are affected only while you are manifested, though a bare voice is enough.

  **Calm or enrage (0–5 Vitality).** Roll Manipulation + Empathy − the highest Composure among your targets. Calming takes dice from their Physical pools; enraging takes dice from their Mental and Social pools. The mood holds for 1 turn plus 1 per Vitality spent. You can count only 1 success at 0 Vitality, 3 at 1 Vitality, and 5 at 2 or more.

  |Successes|Penalty|Most targets|Enough to sway|
  |-|-|-|-|
  |1|−1 die|1|Anyone, slightly|
  |2|−2 dice|2|An everyday temper or upset|
  |3|−3 dice|5|Real anger or real serenity|
  |4|−4 dice|10|Fresh grief or trained self-control|
  |5+|−5 dice|50|Frenzy or perfect inner peace|

  **Attack (2–5 Vitality).** The scream strikes everyone in range, allies included. Pay once, then roll Manipulation + Empathy − armour separately against each victim. Every success is 1 lethal damage. Armour that you ignore never falls below 0.

  **Shatter (4–5 Vitality).** Roll Manipulation + Empathy against an object in range and apply the successes as you would any damage to an object.

  |Vitality|Range|Armour ignored|Against objects|
  |-|-|-|-|
  |2|12 yards|0|Not possible|
  |3|13 yards|1|Not possible|
  |4|14 yards|2|Full Durability|
  |5|15 yards|3|Half Durability, rounded up|

  **Benefit.** For 1 Vitality, another spook's Horror doubles one of these: its range, its area or how many targets it takes.
system:
  shade: banshee
  tier: 1
  benefit: { kind: reach, value: 2 }
  steps:
    calm:
      order: 1
      label: Calm
      traits: [manipulation, empathy]
      against: target:composure
      behaviours: [capped-double, crowd, manifests]
    enrage:
      order: 2
      label: Enrage
      traits: [manipulation, empathy]
      against: target:composure
      behaviours: [capped-double, crowd, manifests]
    attack:
      order: 3
      label: Attack
      least: 2
      traits: [manipulation, empathy]
      behaviours: [attack, pierces, each-target, manifests]
    shatter: { order: 4, label: Shatter an object, least: 4, traits: [manipulation, empathy] }
  results:
    calmed:
      {
        step: calm,
        on: [success],
        who: target,
        kind: effect,
        slug: calmed,
        text: Calmed,
        plus: successes,
        lasts: 3,
        ends: stretched,
      }
    enraged:
      {
        step: enrage,
        on: [success],
        who: target,
        kind: effect,
        slug: enraged,
        text: Enraged,
        plus: successes,
        lasts: 3,
        ends: stretched,
      }
    calm-low: { step: calm, on: [level-0], text: "At most 1 success counts." }
    calm-middle: { step: calm, on: [level-1], text: "At most 3 successes count." }
    calm-high: { step: calm, on: [level-2, level-3, level-4, level-5], text: "Up to 5 successes count." }
    calm-1: { step: calm, on: [successes-1], text: "Physical pools lose 1 die. Hearers affected: up to {1 + reach}." }
    calm-2: { step: calm, on: [successes-2], text: "Physical pools lose 2 dice. Hearers affected: up to {2 + reach}." }
    calm-3: { step: calm, on: [successes-3], text: "Physical pools lose 3 dice. Hearers affected: up to {5 + reach}." }
    calm-4: { step: calm, on: [successes-4], text: "Physical pools lose 4 dice. Hearers affected: up to {10 + reach}." }
    calm-5: { step: calm, on: [successes-5], text: "Physical pools lose 5 dice. Hearers affected: up to {50 + reach}." }
    enrage-low: { step: enrage, on: [level-0], text: "At most 1 success counts." }
    enrage-middle: { step: enrage, on: [level-1], text: "At most 3 successes count." }
    enrage-high: { step: enrage, on: [level-2, level-3, level-4, level-5], text: "Up to 5 successes count." }
    enrage-1:
      {
        step: enrage,
        on: [successes-1],
        text: "Mental and Social pools lose 1 die. Hearers affected: up to {1 + reach}.",
      }
    enrage-2:
      {
        step: enrage,
        on: [successes-2],
        text: "Mental and Social pools lose 2 dice. Hearers affected: up to {2 + reach}.",
      }
    enrage-3:
      {
        step: enrage,
        on: [successes-3],
        text: "Mental and Social pools lose 3 dice. Hearers affected: up to {5 + reach}.",
      }
    enrage-4:
      {
        step: enrage,
        on: [successes-4],
        text: "Mental and Social pools lose 4 dice. Hearers affected: up to {10 + reach}.",
      }
    enrage-5:
      {
        step: enrage,
        on: [successes-5],
        text: "Mental and Social pools lose 5 dice. Hearers affected: up to {50 + reach}.",
      }
    area: { step: attack, text: "Strikes everyone within {10 + level + reach} yards." }
    wounds: { step: attack, on: [success], who: target, kind: lethal, plus: successes }
    range: { step: shatter, text: "Reaches {10 + level + reach} yards." }
    halved: { step: shatter, on: [level-5], text: "The object’s Durability is halved, rounding up." }
    cracks:
      {
        step: shatter,
        on: [successes-1, successes-2, successes-3, successes-4, successes-5],
        text: "{successes} damage, less the object’s Durability.",
      }
  rules:
    calmed: { during: calmed, targets: [physical], value: -1, perLevel: true }
    enraged: { during: enraged, targets: [mental, social], value: -1, perLevel: true }
