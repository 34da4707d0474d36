name: Bedlam
type: horror
icon: psychic-waves
description: |
  What you imagine, someone else perceives. Take an instant action and spend 0–5 Vitality to plant an illusion in one spook or mortal whom you can see within 100 feet. There is no roll. A mortal is affected only while you are manifested, in any form. The one outward sign is a silver sheen on your eyes.

  You may instead make the illusion public, so that everyone perceives it and cameras and recorders capture it. This uses up 2 of the Vitality you spend.

  |Vitality|Senses, one target|Senses, public|
  |-|-|-|
  |0|1|Not possible|
  |1|2|Not possible|
  |2|3|1|
  |3|4, which may include bodily senses|2|
  |4|5, which may include bodily senses|3|
  |5|6, which may include bodily and supernatural senses|4, which may include touch|

  Bodily senses are touch, balance, hunger and the like. To fool one, the illusion must also cover sight, hearing, and either smell or taste. Supernatural senses include a Spectre's nose for Vitality.

  **What it can do.** An illusion adds something to the scene or hides something in it, and can disguise you or another Horror. It cannot replace the target's whole surroundings, push on anything or do real harm. An imagined wound may bring whatever wound penalties the GM sees fit, and they vanish with it. You experience the illusion too, and details you do not know are filled in from the target's own mind. The GM may call for a roll to carry off a deception, such as Wits + Expression for an impersonation.

  **Duration.** It lasts up to a scene while you attend to it. If you must leave or act fast and violently, it lingers for 1 turn plus 1 per Vitality spent. One that you create while fighting or fleeing lasts only that long in total.

  **Disbelief.** Only a target who has come to doubt their senses may resist. They roll Wits + Composure − your Presence, and a success dispels the illusion.

  **Several illusions.** Each is paid for separately, and you can keep only one on any one person. To begin another while you maintain any, roll Wits + Subterfuge at −1 die for each already running. A major change, such as an extra sense, counts as a new illusion and costs Vitality afresh.

  **Benefit.** For 1 Vitality, any roll to resist another spook's Horror takes −2 dice.
system:
  shade: phantasm
  tier: 1
  benefit: { kind: resistance, value: 2 }
  steps:
    illusion: { order: 1, label: Illusion, behaviours: [manifests] }
    public: { order: 2, label: Public illusion, least: 2, behaviours: [manifests] }
    hasty: { order: 3, label: Illusion in a fight or flight, behaviours: [manifests] }
    hasty-public: { order: 4, label: Public illusion in a fight or flight, least: 2, behaviours: [manifests] }
    disbelieve:
      {
        order: 5,
        label: Disbelieve,
        during: deceived,
        traits: [wits, composure],
        against: caster:presence,
        behaviours: [resists],
      }
    another: { order: 6, label: Begin another illusion, during: maintained, traits: [wits, subterfuge] }
    impersonate: { order: 7, label: Impersonate, during: maintained, traits: [wits, expression] }
    linger: { order: 8, label: Let it linger, during: maintained }
    drop: { order: 9, label: Drop the illusion, during: maintained }
  results:
    illusion-0: { step: illusion, on: [level-0], text: "1 sense." }
    illusion-1: { step: illusion, on: [level-1], text: "2 senses." }
    illusion-2: { step: illusion, on: [level-2], text: "3 senses." }
    illusion-3: { step: illusion, on: [level-3], text: "4 senses, bodily ones among them if you wish." }
    illusion-4: { step: illusion, on: [level-4], text: "5 senses, bodily ones among them if you wish." }
    illusion-5: { step: illusion, on: [level-5], text: "6 senses, even bodily or supernatural ones." }
    illusion-range: { step: illusion, text: "Reaches {100 + reach} feet." }
    illusion-deceived:
      { step: illusion, who: target, kind: effect, slug: deceived, text: Under an illusion, ends: scene }
    illusion-maintained: { step: illusion, kind: stack, slug: maintained, text: Maintaining an illusion, ends: scene }
    public-2: { step: public, on: [level-2], text: "1 sense, for everyone." }
    public-3: { step: public, on: [level-3], text: "2 senses, for everyone." }
    public-4: { step: public, on: [level-4], text: "3 senses, for everyone." }
    public-5: { step: public, on: [level-5], text: "4 senses, for everyone, even touch." }
    public-range: { step: public, text: "Reaches {100 + reach} feet." }
    public-deceived: { step: public, who: target, kind: effect, slug: deceived, text: Under an illusion, ends: scene }
    public-maintained: { step: public, kind: stack, slug: maintained, text: Maintaining an illusion, ends: scene }
    hasty-0: { step: hasty, on: [level-0], text: "1 sense." }
    hasty-1: { step: hasty, on: [level-1], text: "2 senses." }
    hasty-2: { step: hasty, on: [level-2], text: "3 senses." }
    hasty-3: { step: hasty, on: [level-3], text: "4 senses, bodily ones among them if you wish." }
    hasty-4: { step: hasty, on: [level-4], text: "5 senses, bodily ones among them if you wish." }
    hasty-5: { step: hasty, on: [level-5], text: "6 senses, even bodily or supernatural ones." }
    hasty-range: { step: hasty, text: "Reaches {100 + reach} feet." }
    hasty-deceived:
      { step: hasty, who: target, kind: effect, slug: deceived, text: Under an illusion, lasts: 3, ends: stretched }
    hasty-fading: { step: hasty, kind: stack, slug: fading, text: Fading illusion, lasts: 3, ends: stretched }
    hasty-public-2: { step: hasty-public, on: [level-2], text: "1 sense, for everyone." }
    hasty-public-3: { step: hasty-public, on: [level-3], text: "2 senses, for everyone." }
    hasty-public-4: { step: hasty-public, on: [level-4], text: "3 senses, for everyone." }
    hasty-public-5: { step: hasty-public, on: [level-5], text: "4 senses, for everyone, even touch." }
    hasty-public-range: { step: hasty-public, text: "Reaches {100 + reach} feet." }
    hasty-public-deceived:
      {
        step: hasty-public,
        who: target,
        kind: effect,
        slug: deceived,
        text: Under an illusion,
        lasts: 3,
        ends: stretched,
      }
    hasty-public-fading:
      { step: hasty-public, kind: stack, slug: fading, text: Fading illusion, lasts: 3, ends: stretched }
    disbelieve-ends: { step: disbelieve, on: [success], who: both, kind: end }
    disbelieve-success: { step: disbelieve, on: [success], text: "The illusion is gone." }
    disbelieve-failure: { step: disbelieve, on: [failure], text: "The illusion holds." }
    another-success: { step: another, on: [success], text: "You can start one more, on someone else, at its own cost." }
    another-failure: { step: another, on: [failure], text: "You cannot start another." }
    impersonate-success: { step: impersonate, on: [success], text: "The act convinces." }
    linger-ends: { step: linger, kind: end }
    linger-deceived:
      { step: linger, who: target, kind: effect, slug: deceived, text: Under an illusion, lasts: 3, ends: stretched }
    linger-fading: { step: linger, kind: stack, slug: fading, text: Fading illusion, lasts: 3, ends: stretched }
    drop-ends: { step: drop, who: both, kind: end }
  rules:
    running: { targets: [begin-another-illusion], value: -1, situation: Each illusion already running, times: 10 }
