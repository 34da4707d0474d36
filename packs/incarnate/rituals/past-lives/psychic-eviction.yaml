name: Psychic Eviction
type: ritual
icon: holy-symbol
description: |
  You drive out a past life that has possessed an Incarnate and give them their body back.

  **Needs.** Sacred objects, such as scripture, a crucifix or incense, and a long prayer of exorcism. Your skin must touch the target's the whole time.

  1. You make a Will check, resisted by the Will of the possessing life.

  | Result | Effect |
  | --- | --- |
  | Feat | The possession ends at once, and that life cannot take the target over again for a year. |
  | Basic, Good or Excellent | The possession ends at once. |
  | Fail | The possession continues. |
  | Botch | You lie unconscious for one scene, and the past life stays in command for two more full scenes at least. |
system:
  cost: 20
  castingTime: About 5 minutes
  target: other
  steps:
    exorcise:
      order: 1
      label: Drive out the past life
      traits: [will]
      against: life:will
  results:
    evicted:
      step: exorcise
      on: [success]
      who: target
      kind: evict
    barred:
      step: exorcise
      on: [feat]
      who: target
      kind: effect-on-life
      text: Barred from possession
      slug: barred
      lasts: 31536000
    fail:
      step: exorcise
      on: [failure]
      kind: note
      text: The possession continues.
    faint:
      step: exorcise
      on: [botch]
      kind: status
      slug: unconscious
      value: 1
    entrenched:
      step: exorcise
      on: [botch]
      who: target
      kind: entrench
      value: 3
  rules:
    barred:
      kind: behaviour
      behaviour: no-possession
      during: barred
