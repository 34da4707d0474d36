name: Bestow Sigil
type: ritual
icon: tied-scroll
description: |
  An assembly votes someone a Sigil for a great deed that lay outside their Destiny and would otherwise go unmarked. The honour is seldom given.

  **Needs.** A large hall, a gathering of Incarnates, and a scroll on which you have set out what the target did. With the target at your side you read it to the company, sparing no praise. Then you draw a sign on their bare skin, commonly on an arm, the back or the chest, and utter a word of power.

  1. Count the Incarnates in the hall, yourself included and the target left out. Starting from 0, add 5 for each in favour and take away 10 for each against.
  2. Make a check with that total as the rating.

  | Result | Effect |
  | --- | --- |
  | Feat | The target gains a permanent Sigil and an Epiphany. Roll the Epiphany's tally as usual, but it counts as at least 1. |
  | Basic, Good or Excellent | The target gains a permanent Sigil. |
  | Fail | Nothing happens, and their Balance is untouched. |
  | Botch | The target gains a Stigma. |

  On every result but a Fail, the target's Balance returns to their Fulcrum. The GM alone decides what kind of Sigil appears. A target with [Frequent Fermata](feature:frequent-fermata) must check for it as with any other Sigil.
system:
  cost: 35
  target: other
  steps:
    vote:
      order: 1
      label: Put it to the assembly
      behaviours: [vote]
  results:
    fulcrum:
      step: vote
      on: [success, botch]
      who: target
      kind: balance
    sigil:
      step: vote
      on: [success]
      who: target
      kind: sigil
    stigma:
      step: vote
      on: [botch]
      who: target
      kind: stigma
    epiphany:
      step: vote
      on: [feat]
      who: target
      kind: epiphany
      value: 1
    fail:
      step: vote
      on: [fail]
      kind: note
      text: The sign fades, and nothing changes.
