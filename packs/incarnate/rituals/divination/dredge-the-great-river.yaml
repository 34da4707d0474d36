name: Dredge the Great River
type: ritual
icon: fishing-net
description: |
  You put one question to the past lives of every other Incarnate now alive. If any of them knew the answer, you can draw it up.

  **Needs.** A whole day of contemplation without food, drink or sleep. Once the question is asked, you must spend another whole day in bed.

  1. You make a [Meditation](skill:meditation) check to last the vigil. Anything below Good ends the ritual.
  2. You ask your question, and the GM makes your Intelligence check in secret.

  | Intelligence result | Answer |
  | --- | --- |
  | Excellent or Feat | Plain and easy to grasp |
  | Basic or Good | Murky |
  | Fail | None |
  | Botch | False or misleading |
system:
  cost: 45
  castingTime: 1 day
  target: none
  steps:
    vigil:
      order: 1
      label: Keep the vigil
      traits: [meditation]
      needs: good
    ask:
      order: 2
      label: Ask the question
      traits: [intelligence]
      behaviours: [secret]
  results:
    clear:
      step: ask
      on: [feat, excellent]
      kind: note
      text: The answer is plain.
    murky:
      step: ask
      on: [good, basic]
      kind: note
      text: The answer is murky.
    none:
      step: ask
      on: [fail]
      kind: note
      text: No answer comes.
    wrong:
      step: ask
      on: [botch]
      kind: note
      text: The answer is false or misleading.
    rest:
      step: ask
      kind: effect
      text: Confined to bed
      slug: rest
      lasts: 86400
