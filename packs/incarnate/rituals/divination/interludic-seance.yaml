name: Interludic Séance
type: ritual
icon: candles
description: |
  You call up a dead Incarnate, or someone known to be an Incarnate's past life, and question them. Such souls are curt. They can speak of how they lived and how they died, but have next to nothing to tell about the Interlude, and many doubt the rite is worth the trouble.

  **Needs.** A séance that goes uninterrupted, with you in a trance as its medium. It helps to know the soul's full name and their dates of birth and death.

  1. The GM makes your [Meditation](skill:meditation) check in secret.

  | Result | Questions answered |
  | --- | --- |
  | Feat | 4 |
  | Excellent | 3 |
  | Good | 2 |
  | Basic | 1 if you know the full name and both dates; otherwise none |
  | Fail or Botch | None |

  Anyone taking part may ask, but no one else. Each question must be simple, without a subordinate clause. You find out how many you had only when the séance ends.
system:
  cost: 40
