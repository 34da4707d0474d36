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

  While it lasts, those affected cannot take hostile action, and have +30 on Charisma checks with one another.

  Your Channel check calls on no single past life. It takes no modifier from one, brings no Yoke or risk of possession, and does not count against the number of traits you can hold.
system:
  cost: 30
  castingTime: About 5 minutes for each other Incarnate, then a hymn
