name: Bard's Vision
type: ritual
icon: mushrooms
description: |
  You bring on a powerful vision of a past life, in yourself or another Incarnate, at a time of your choosing. The dreamer does not need [Retrovisions](feature:retrovisions).

  **Needs.** A draught made from a natural hallucinogen, such as mushrooms, peyote or opium; synthetic drugs are no use. It can be brewed ahead, and keeps for 24 hours at most. The dreamer also needs a poem or other literary work, which they read backwards after drinking until a trance takes them.

  1. You brew the draught with a [Pharmacy](skill:pharmacy) or [Botany](skill:botany) check, or a [Chemistry](skill:chemistry) check at −25. This must succeed.
  2. The dreamer makes an Intelligence check at −20, supported by their own Endurance.

  If the second check succeeds, they have a Retrovision chosen by the GM. It bears on their present difficulty if anything in their past does, and otherwise on their Destiny at large.
system:
  cost: 25
  castingTime: At least 1 hour to brew
  target: none
  steps:
    brew:
      order: 1
      label: Brew the draught
      traits: [pharmacy, botany]
      fallback: chemistry
    drink:
      order: 1
      label: Drink, and read backwards
      who: target
      traits: [intelligence]
      modifier: -20
      support: target:endurance
      during: draught
  results:
    draught:
      step: brew
      on: [success]
      kind: effect
      text: Visionary draught
      slug: draught
      lasts: 86400
    spoilt:
      step: brew
      on: [failure]
      kind: note
      text: The draught is useless.
    vision:
      step: drink
      on: [success]
      kind: note
      text: A Retrovision comes, chosen by the GM.
    fail:
      step: drink
      on: [failure]
      kind: note
      text: No vision comes.
