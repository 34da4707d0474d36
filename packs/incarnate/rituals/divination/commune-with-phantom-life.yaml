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
  target: none
  steps:
    meditate:
      order: 1
      label: Enter the trance
      traits: [meditation]
  results:
    feat:
      step: meditate
      on: [feat]
      kind: effect
      text: Phantom trance
      slug: trance
      lasts: 86400
    excellent:
      step: meditate
      on: [excellent]
      kind: effect
      text: Phantom trance
      slug: trance
      lasts: 21600
    good:
      step: meditate
      on: [good]
      kind: effect
      text: Phantom trance
      slug: trance
      lasts: 3600
    basic:
      step: meditate
      on: [basic]
      kind: effect
      text: Phantom trance
      slug: trance
      lasts: 600
  rules:
    distant:
      kind: check
      targets: [all]
      except: [channel, chroma, flashback, regain]
      value: -5
      during: trance
    attuned:
      kind: check
      targets: [all]
      except: [channel, chroma, flashback, regain]
      value: 5
      situation: A supernatural matter
      during: trance
    sense:
      kind: offer
      targets: [perception]
      value: 5
      situation: Sense ghosts
      success: You sense any ghosts close at hand.
      failure: You sense nothing.
      during: trance
    speak:
      kind: offer
      targets: [charisma]
      value: 5
      situation: Speak with a ghost
      success: You can talk with it for 1 minute.
      failure: You cannot reach it.
      during: trance
