name: Commune with Phantom Life
type: ritual
icon: ghost
description: |
  You enter a trance in which you can sense nearby ghosts and spirits and talk with them. It never lets anyone else do either.

  **Needs.** Solitude and the smoke of incense, in which you chant and meditate.

  1. You make a [Meditation](skill:meditation) check, which sets the length of the trance.
  2. While it lasts, a successful Perception check reveals any ghosts close at hand.
  3. A successful Charisma check lets you speak with one for 1 minute.

  | Meditation result | Trance |
  | --- | --- |
  | Feat | 1 day |
  | Excellent | 6 hours |
  | Good | 1 hour |
  | Basic | 10 minutes |
  | Fail or Botch | None |

  In the trance you take −5 on every check that has nothing to do with the supernatural.
system:
  cost: 35
  castingTime: About 20 minutes
