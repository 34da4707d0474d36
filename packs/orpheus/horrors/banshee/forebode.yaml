name: Forebode
type: horror
icon: crystal-ball
description: |
  Put a question about one particular person, place or thing, and a vision of its past or future answers. Take an instant action, spend 0–5 Vitality and roll Wits + Empathy.

  |Vitality|Furthest reach, either way|Vision lasts|
  |-|-|-|
  |0|1 hour|1 turn|
  |1|1 day|2 turns|
  |2|1 week|3 turns|
  |3|1 month|4 turns|
  |4|1 year|5 turns|
  |5|10 years|6 turns|

  |Successes|Looking back|Looking ahead|
  |-|-|-|
  |1|A blur|An event, with nothing to place it|
  |2|A sharp picture, faintly heard|An event and some of its circumstances|
  |3|Sharp to both eye and ear|An event that bears on your question|
  |4|A sharp scene you can move around in|A future that bears on it, and at least one alternative|
  |5+|The whole event, played through|The very future you asked about, and every possibility branching from its key event|

  **Benefit.** For 1 Vitality, one Horror of another spook has 9-again for a turn.
system:
  shade: banshee
  tier: 2
  benefit: { kind: nine-again, lasts: 3 }
  steps:
    glimpse: { order: 1, label: Glimpse, traits: [wits, empathy] }
  results:
    vision: { step: glimpse, on: [success], kind: effect, slug: vision, text: In a vision, lasts: 3, ends: stretched }
    span-0: { step: glimpse, on: [level-0], text: "Hours back or ahead: up to {1 + reach}." }
    span-1: { step: glimpse, on: [level-1], text: "Days back or ahead: up to {1 + reach}." }
    span-2: { step: glimpse, on: [level-2], text: "Weeks back or ahead: up to {1 + reach}." }
    span-3: { step: glimpse, on: [level-3], text: "Months back or ahead: up to {1 + reach}." }
    span-4: { step: glimpse, on: [level-4], text: "Years back or ahead: up to {1 + reach}." }
    span-5: { step: glimpse, on: [level-5], text: "Years back or ahead: up to {10 + reach}." }
    clarity-1: { step: glimpse, on: [successes-1], text: "Past: a blur. Future: an event, with nothing to place it." }
    clarity-2:
      {
        step: glimpse,
        on: [successes-2],
        text: "Past: sharp, but faintly heard. Future: an event and some circumstances.",
      }
    clarity-3:
      {
        step: glimpse,
        on: [successes-3],
        text: "Past: sharp to eye and ear. Future: an event that bears on your question.",
      }
    clarity-4:
      {
        step: glimpse,
        on: [successes-4],
        text: "Past: a sharp scene to walk through. Future: one that bears on it, and an alternative or more.",
      }
    clarity-5:
      {
        step: glimpse,
        on: [successes-5],
        text: "Past: the whole event. Future: the one you asked about, with all its branches.",
      }
