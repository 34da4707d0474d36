name: Inhabit
type: horror
icon: spooky-house
description: |
  You sink into an object or a building and wear it as your body. Take an instant action, spend 0–5 Vitality according to its size and roll Dexterity + Crafts. You stay for a scene, and each Willpower point you spend buys one scene more.

  While inside, you can work any of the thing's ordinary functions, using your own traits. Dead-eyes, Kirlian cameras and similar means miss you unless you choose to show yourself. In any turn that your host is damaged, you lose 1 Vitality.

  |Vitality|Largest host|
  |-|-|
  |0|A handgun or mobile phone|
  |1|A computer or microwave oven|
  |2|A bookcase or motorbike|
  |3|A small shed or a car|
  |4|A bus or a house|
  |5|An airliner or a mansion|

  Each row below includes those before it.

  |Successes|You can|
  |-|-|
  |1|Produce minor uncanny effects|
  |2|Run the host with no power supply|
  |3|Damage the host whenever you wish|
  |4|Mend it from within, rolling Intelligence + Crafts + Echo|
  |5+|Animate it outright, so that furniture walks and statues move|

  **Benefit.** For 1 Vitality, you store the effect of another spook's Horror in an object. It goes off 1, 2 or 3 turns later, as you choose.
system:
  shade: haunter
  tier: 1
  benefit: { kind: delay, value: 1 }
  steps:
    enter: { order: 1, label: Enter a host, traits: [dexterity, crafts] }
    damaged: { order: 2, label: Host damaged this turn, during: inside }
    stay: { order: 3, label: Stay another scene, during: inside, behaviours: [costs-willpower] }
    repair: { order: 4, label: Repair the host, during: deep, traits: [intelligence, crafts, echo] }
    deep-damaged: { order: 5, label: Host damaged this turn, during: deep }
    deep-stay: { order: 6, label: Stay another scene, during: deep, behaviours: [costs-willpower] }
  results:
    # Two effects, since only four successes or more allow repairs.
    inside:
      {
        step: enter,
        on: [successes-1, successes-2, successes-3],
        kind: effect,
        slug: inside,
        text: Inhabiting,
        ends: scene,
      }
    deep: { step: enter, on: [successes-4, successes-5], kind: effect, slug: deep, text: Inhabiting, ends: scene }
    size-0: { step: enter, on: [level-0], text: "A host as large as a handgun." }
    size-1: { step: enter, on: [level-1], text: "A host as large as a computer." }
    size-2: { step: enter, on: [level-2], text: "A host as large as a motorbike." }
    size-3: { step: enter, on: [level-3], text: "A host as large as a car." }
    size-4: { step: enter, on: [level-4], text: "A host as large as a house." }
    size-5: { step: enter, on: [level-5], text: "A host as large as a mansion." }
    control-1:
      {
        step: enter,
        on: [successes-1, successes-2, successes-3, successes-4, successes-5],
        text: "You can work the host, and cause minor uncanny effects.",
      }
    control-2:
      { step: enter, on: [successes-2, successes-3, successes-4, successes-5], text: "It runs with no power supply." }
    control-3:
      { step: enter, on: [successes-3, successes-4, successes-5], text: "You can damage it whenever you wish." }
    control-4: { step: enter, on: [successes-4, successes-5], text: "You can mend it from within." }
    control-5: { step: enter, on: [successes-5], text: "You can animate it outright." }
    damaged: { step: damaged, kind: lose-vitality, value: 1 }
    stay: { step: stay, kind: extend }
    deep-damaged: { step: deep-damaged, kind: lose-vitality, value: 1 }
    deep-stay: { step: deep-stay, kind: extend }
    repaired: { step: repair, on: [success], text: "The host mends. Successes toward the repair: {successes}." }
  rules:
    unseen: { during: inside, kind: behaviour, behaviour: unseen }
    deep-unseen: { during: deep, kind: behaviour, behaviour: unseen }
