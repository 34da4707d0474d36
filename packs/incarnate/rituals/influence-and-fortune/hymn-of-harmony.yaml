name: Hymn of Harmony
type: ritual
icon: peace-dove
description: |
  You draw out whatever is most peaceable and like-minded in a group of Incarnates and their past lives, until they want only to work together. Other people are unaffected.

  **Needs.** Three or more Incarnates, counting you; the rest need not know the ritual. You chant them into a light trance, and then everyone sings a short hymn.

  1. After the chant, you must succeed at a [Hypnosis](skill:hypnosis) check, at −5 for each full pair of Incarnates present, **not counting** you.
  2. After the hymn, you make a Channel check supported by your own Will, at −5 for each full pair of Incarnates present, **counting** you.

  | Channel result | Effect |
  | --- | --- |
  | Feat | The harmony lasts 1 week, and you roll for an Epiphany as usual. |
  | Excellent | It lasts 1 day. |
  | Good | It lasts 6 hours. |
  | Basic | It lasts 1 hour. |
  | Fail | Nothing happens. |
  | Botch | You roll for a Surge as usual. |

  While it lasts, the Incarnates you entranced cannot take hostile action, and have +30 on Charisma checks with one another.

  Your Channel check calls on no single past life. It takes no modifier from one, brings no Yoke or risk of possession, and does not count against the number of traits you can hold.
system:
  cost: 30
  castingTime: About 5 minutes for each other Incarnate, then a hymn
  target: none
  helpers: 2
  steps:
    chant:
      order: 1
      label: Chant
      traits: [hypnosis]
      modifier: -5
      behaviours: [per-pair, on-incarnate]
    hymn:
      order: 2
      label: Lead the hymn
      traits: [channel]
      modifier: -5
      support: caster:will
      behaviours: [per-pair-with-caster]
  results:
    feat:
      step: hymn
      on: [feat]
      who: helpers
      kind: effect
      text: Harmony
      slug: harmony
      lasts: 604800
    excellent:
      step: hymn
      on: [excellent]
      who: helpers
      kind: effect
      text: Harmony
      slug: harmony
      lasts: 86400
    good:
      step: hymn
      on: [good]
      who: helpers
      kind: effect
      text: Harmony
      slug: harmony
      lasts: 21600
    basic:
      step: hymn
      on: [basic]
      who: helpers
      kind: effect
      text: Harmony
      slug: harmony
      lasts: 3600
    peace:
      step: hymn
      on: [success]
      kind: note
      text: Those in harmony can take no hostile action.
  rules:
    harmony:
      kind: check
      targets: [charisma]
      value: 30
      situation: With another who shares the harmony
      during: harmony
