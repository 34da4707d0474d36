name: Block Incarnation
type: ritual
icon: brick-wall
description: |
  You wall an Incarnate off from one of their past lives. It is a last resort against a life that is [Ornery](feature:ornery-incarnation), or that keeps forcing possession or flashbacks on them, and the [Forficates](order:order-of-the-forfex) also use it as a penalty.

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
