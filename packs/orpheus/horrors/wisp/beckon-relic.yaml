name: Beckon Relic
type: horror
icon: magic-hat
description: |
  You reach into the Stormwall with a need in mind, and something puts an object in your hand or at your side. It will serve, but it may be antique, strange or somebody's keepsake, and it is rarely the same thing twice. Take an instant action, spend 0–5 Vitality and roll Wits + Occult.

  |Request|Modifier|
  |-|-|
  |A broad purpose (“something to travel on”)|None|
  |A class of thing (“a motor vehicle”)|−1 die|
  |A particular thing (“a motorbike”)|−2 dice|
  |Each quality you insist on (“red”, “new”)|A further −1 die|

  |Result|Outcome|
  |-|-|
  |Dramatic failure|Spectres nearby feel the disturbance.|
  |Failure|Nothing comes.|
  |Success|You get a relic that fits the request.|
  |Exceptional success|Its equipment bonus is at least 2 dice higher than usual, and the GM may give it further qualities, even magical ones.|

  Vitality sets the largest size. Within that and your request, the GM chooses, and may send something smaller.

  |Vitality|Size|Such as|
  |-|-|-|
  |0|Very small|A ring, a pen, lock picks|
  |1|Small|A book, a knife, a handgun|
  |2|Medium|A crowbar, a rifle, a sword|
  |3|Fairly large or heavy|A battleaxe, a tapestry, a stone bust|
  |4|Large|A bicycle, a machine gun, a gravestone|
  |5|Very large|A bed, a car, a biplane|

  **Using relics.** You can call as many as you can pay for, and hand them to others. They are ectoplasm, but work like the real thing: weapons deal their usual damage and machines run without power, though a gun is not certain to be loaded. Each lasts up to a scene, and may fade early if left unheld and ignored for a few minutes. A relic manifests along with whoever holds it. Once a manifested relic is out of your touch, it lasts only as many turns as the Vitality you spent on it.

  **Carrying relics.** Small and very small ones come along freely by [Storm-Wending](horror:storm-wending), [Dream-Walker](horror:dream-walker) or [Broadband Ghost](horror:broadband-ghost). Only the first two can take anything bigger, and it then counts as passengers for range, cost and capacity: one if medium, two if large, three if very large.

  **Benefit.** For 1 Vitality, a spook who is activating a Horror gives that Horror its own Benefit, as part of the same action.
system:
  shade: wisp
  tier: 3
  benefit: { kind: own }
  steps:
    beckon: { order: 1, label: Beckon a relic, traits: [wits, occult] }
    drop: { order: 2, label: Let go of a manifested relic, during: relic }
  results:
    size-0: { step: beckon, on: [level-0], text: "Very small at most. It travels with you freely." }
    size-1: { step: beckon, on: [level-1], text: "Small at most. It travels with you freely." }
    size-2: { step: beckon, on: [level-2], text: "Medium at most, which travels as 1 passenger." }
    size-3: { step: beckon, on: [level-3], text: "Fairly large or heavy at most." }
    size-4: { step: beckon, on: [level-4], text: "Large at most, which travels as 2 passengers." }
    size-5: { step: beckon, on: [level-5], text: "Very large at most, which travels as 3 passengers." }
    relic: { step: beckon, on: [success], kind: stack, slug: relic, text: "Relic ({level} Vitality)", ends: scene }
    found: { step: beckon, on: [success], text: "A relic that fits the request arrives." }
    exceptional:
      step: beckon
      on: [successes-5]
      text: "Its equipment bonus is at least 2 higher, and the GM may add qualities."
    nothing: { step: beckon, on: [failure], text: "Nothing comes." }
    noticed: { step: beckon, on: [dramatic], text: "Spectres nearby feel the disturbance." }
    dropped: { step: drop, kind: end }
    gone: { step: drop, on: [level-0], text: "It fades at once." }
    fading-1: { step: drop, on: [level-1], kind: stack, slug: fading, text: Fading relic, lasts: 3 }
    fading-2: { step: drop, on: [level-2], kind: stack, slug: fading, text: Fading relic, lasts: 6 }
    fading-3: { step: drop, on: [level-3], kind: stack, slug: fading, text: Fading relic, lasts: 9 }
    fading-4: { step: drop, on: [level-4], kind: stack, slug: fading, text: Fading relic, lasts: 12 }
    fading-5: { step: drop, on: [level-5], kind: stack, slug: fading, text: Fading relic, lasts: 15 }
  rules:
    class: { targets: [beckon-a-relic], value: -1, situation: You ask for a class of thing }
    particular: { targets: [beckon-a-relic], value: -2, situation: You ask for a particular thing instead }
    quality: { targets: [beckon-a-relic], value: -1, times: 10, situation: Each quality you insist on }
