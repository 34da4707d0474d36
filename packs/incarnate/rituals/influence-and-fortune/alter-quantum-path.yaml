name: Alter Quantum Path
type: ritual
icon: atom
description: |
  You nudge the odds at the quantum level so that a future event of your choosing comes about. It may concern people, animals, natural forces or anything else.

  **Needs.** A statement of what will happen, rewritten in the notation of logic and mathematics, and time to solve the resulting equations. That takes an hour at the least, and can take more than a day.

  1. The GM decides what degree of success the event demands. Basic easily covers a small, everyday coincidence. Something that defies all likelihood, such as a disaster from the heavens by tomorrow, takes a Feat, probably at a steep penalty.
  2. You make a [Mathematics](skill:mathematics) check.

  If you reach that degree, the event happens. Every circumstance it depends on falls into place, every check it requires succeeds, and every check that would stop it fails.
system:
  cost: 35
  castingTime: 1 hour to 1 day or more
  target: none
  steps:
    solve:
      order: 1
      label: Solve the equations
      traits: [mathematics]
      needs: chosen
  results:
    success:
      step: solve
      on: [success]
      kind: note
      text: The event will come to pass.
    fail:
      step: solve
      on: [failure]
      kind: note
      text: The future is unchanged.
