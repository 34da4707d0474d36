name: Interludic Séance
type: ritual
icon: candles
description: |
  You call up a dead Incarnate, or someone known to be an Incarnate's past life, and question them. Such souls are curt. They can speak of how they lived and how they died, but have next to nothing to tell about the Interlude, and many doubt the rite is worth the trouble.

  **Needs.** A séance that goes uninterrupted, with you in a trance as its medium. It helps to know the soul's full name and their dates of birth and death.

  1. The GM makes your [Meditation](skill:meditation) check in secret. It needs a Basic if you know the name and both dates, and a Good if you do not.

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
  target: none
  steps:
    trance:
      order: 1
      label: Call up the soul
      traits: [meditation]
      needs: chosen
      behaviours: [secret]
  results:
    feat:
      step: trance
      on: [feat]
      kind: note
      text: The soul answers 4 questions.
    excellent:
      step: trance
      on: [excellent]
      kind: note
      text: The soul answers 3 questions.
    good:
      step: trance
      on: [good]
      kind: note
      text: The soul answers 2 questions.
    basic:
      step: trance
      on: [basic]
      kind: note
      text: The soul answers 1 question.
    fail:
      step: trance
      on: [failure]
      kind: note
      text: The soul answers no questions.
