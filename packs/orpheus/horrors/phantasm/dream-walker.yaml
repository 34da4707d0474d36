name: Dream-Walker
type: horror
icon: dream-catcher
description: |
  All dreams adjoin, and you know the way between them. You begin by touching a sleeper's head, and need not manifest. A ghost serves as well as a mortal once [Sandman](horror:sandman) has put them to sleep. Using this Horror is an instant action, and making contact takes a full turn of concentration.

  **Trace a bond (0 Vitality).** Roll Wits + Empathy. On a success you see one person about whom the sleeper feels strongly, for good or ill. You get no name, only a word or two from the GM for the feeling.

  **Travel (1–5 Vitality).** You step into this dream and out of another, so you can arrive only where someone is asleep. Name a place or a person and roll Presence + Wits, with +2 dice if you are seeking someone to whom the sleeper has such a bond. Going in takes a turn, the crossing takes a turn per Vitality spent, and coming out takes one more.

  |Vitality|Alone|With passengers|
  |-|-|-|
  |1|1 mile|None|
  |2|10 miles|1, for 1 mile|
  |3|100 miles|Up to 3, for 10 miles|
  |4|1,000 miles|Up to 5, for 100 miles|
  |5|Anywhere on Earth|Up to 7, for 1,000 miles|

  |Result|Outcome|
  |-|-|
  |Dramatic failure|You lose your way and surface at random, anywhere on Earth.|
  |Failure|Nothing happens.|
  |Success|You miss by 10% of the distance.|
  |Exceptional success|You reach the very place or person, or else the closest sleeper.|

  **Benefit.** For 1 Vitality, you link two spooks by touch; you may be one of them. On a single later action, one of the pair can give a Benefit to the other's Horror across any distance, even into a dream. Until then, each feels the other close by. An unused link fades after 24 hours, and you can keep only one at a time.
system:
  shade: phantasm
  tier: 3
  benefit: { kind: link, lasts: 86400 }
  steps:
    travel: { order: 1, label: Travel by dream, least: 1, traits: [presence, wits] }
    trace: { order: 2, label: Trace a bond, most: 0, traits: [wits, empathy] }
  results:
    travel-1: { step: travel, on: [level-1], text: "Miles: {1 + reach}, alone." }
    travel-2: { step: travel, on: [level-2], text: "Miles: {10 + reach} alone, or {1 + reach} with 1 passenger." }
    travel-3:
      { step: travel, on: [level-3], text: "Miles: {100 + reach} alone, or {10 + reach} with up to 3 passengers." }
    travel-4:
      { step: travel, on: [level-4], text: "Miles: {1000 + reach} alone, or {100 + reach} with up to 5 passengers." }
    travel-5:
      { step: travel, on: [level-5], text: "Anywhere on Earth alone, or {1000 + reach} miles with up to 7 passengers." }
    travel-time:
      { step: travel, on: [success], text: "After a turn to make contact, the journey takes {level + 2} turns." }
    travel-near:
      {
        step: travel,
        on: [successes-1, successes-2, successes-3, successes-4],
        text: "You miss by 10% of the distance.",
      }
    travel-exact:
      { step: travel, on: [successes-5], text: "You arrive just where you meant to, or at the closest sleeper." }
    travel-failure: { step: travel, on: [failure], text: "You do not reach your goal." }
    travel-lost: { step: travel, on: [dramatic], text: "You surface at random, anywhere on Earth." }
    trace-success:
      {
        step: trace,
        on: [success],
        text: "You see someone who matters to the sleeper, and get a word or two for the feeling.",
      }
  rules:
    bond: { targets: [travel-by-dream], value: 2, situation: Seeking someone the sleeper has a bond with }
