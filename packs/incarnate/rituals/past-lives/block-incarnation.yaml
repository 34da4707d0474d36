name: Block Incarnation
type: ritual
icon: brick-wall
description: |
  You wall another Incarnate off from one of their past lives. It is a last resort against a life that is [Ornery](feature:ornery-incarnation), or that keeps forcing possession or flashbacks on them, and the [Forficates](order:order-of-the-forfex) also use it as a penalty.

  **Needs.** A target who opens a Channel to the life in question, so that you can fight it mind to mind from within a trance.

  1. The target Channels any trait from that life, and needs a Good result or better.
  2. You make an [Occult](skill:occult) check, resisted by the past life's Will.
  3. The target makes a Will check. Unless it succeeds, they take damage equal to a fifth of the past life's Will, rounded down.

  | Occult result | Effect |
  | --- | --- |
  | Good or better | A small Surge breaks the Current permanently, leaving a [Blocked Incarnation](feature:blocked-incarnation). |
  | Basic | The Current stops, but returns within a month or so. |
  | Fail or Botch | The life is not blocked. |
system:
  cost: 30
  target: other
  steps:
    channel:
      order: 1
      label: Channel the life
      who: target
      traits: [chosen]
      behaviours: [channel]
      needs: good
    fight:
      order: 2
      label: Fight the past life
      traits: [occult]
      against: life:will
    endure:
      order: 2
      label: Withstand the struggle
      who: target
      traits: [will]
      needs: nothing
  results:
    blocked:
      step: fight
      on: [feat, excellent, good]
      who: target
      kind: rapport
      slug: blocked-incarnation
    cut:
      step: fight
      on: [success]
      who: target
      kind: end-life-channels
    basic:
      step: fight
      on: [basic]
      who: target
      kind: effect-on-life
      text: Current interrupted
      slug: block
      lasts: 2592000
    fail:
      step: fight
      on: [failure]
      kind: note
      text: The life is not blocked.
    backlash:
      step: endure
      on: [failure]
      who: target
      kind: backlash
  rules:
    block:
      kind: behaviour
      behaviour: blocked
      during: block
