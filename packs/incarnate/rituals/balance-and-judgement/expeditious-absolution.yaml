name: Expeditious Absolution
type: ritual
icon: prayer
description: |
  You lift one Stigma from another Incarnate, and with it the guilt of the deeds behind it. You choose which.

  **Needs.** A target who confesses their sins in full, after which you wrench the mark from their Thema by hand. They are usually of your own Order. You cannot absolve yourself.

  1. You make a [Counsellor](skill:counsellor) check, supported by the target's Balance.

  | Result | Effect |
  | --- | --- |
  | Any success | The Stigma is gone. |
  | Fail | The Stigma stays. |
  | Botch | The Stigma stays, and you gain one just like it. |
system:
  cost: 15
  castingTime: About 30 minutes
  target: other
  steps:
    absolve:
      order: 1
      label: Wrench the Stigma free
      traits: [counsellor]
      support: target:balance
  results:
    lifted:
      step: absolve
      on: [success]
      who: target
      kind: absolve
    stays:
      step: absolve
      on: [failure]
      kind: note
      text: The Stigma stays.
    shared:
      step: absolve
      on: [botch]
      kind: share-stigma
