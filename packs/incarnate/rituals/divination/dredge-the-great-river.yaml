name: Dredge the Great River
type: ritual
icon: fishing-net
description: |
  You put one question to the past lives of every other Incarnate now alive. If any of them knew the answer, you can draw it up.

  **Needs.** A whole day of contemplation without food, drink or sleep. Afterwards you must spend another whole day in bed.

  1. You make a [Meditation](skill:meditation) check to last the vigil. Anything below Good ends the ritual.
  2. You ask your question and make an Intelligence check.

  | Intelligence result | Answer |
  | --- | --- |
  | Excellent or Feat | Plain and easy to grasp |
  | Basic or Good | Murky |
  | Fail | None |
  | Botch | False or misleading |
system:
  cost: 45
  castingTime: 1 day
