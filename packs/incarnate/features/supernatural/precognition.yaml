name: Precognition
type: feature
icon: crystal-ball
description: |
  You can feel for the shape of what is coming. Whenever you like, put one specific question to the GM and make a Precognition check.

  - **Any success:** you get an answer or a clue, which comes to you as your own best guess.
  - **Fail:** you get nothing, or nothing you can make sense of.
  - **Botch:** the GM deliberately leads you astray.

  Precognition has a rating, like a Skill, of at least 25 and at most your Perception. It costs four times as much as a Skill of the same rating, and you need the GM's permission to take it.

  Features that act on Skills, such as [Aptitude](feature:aptitude), [Catastrophic Failure](feature:catastrophic-failure), [Feat Enhancement](feature:feat-enhancement), [Quick Learner](feature:quick-learner) and [Virtuoso](feature:virtuoso), cannot be applied to it, though you may still have them.
system:
  category: supernatural
  pricing: rating
  cost: 4
  minLevel: 25
  maxLevel: 95
  rules:
    talent: { kind: behaviour, behaviour: talent, targets: [perception] }
    ask:
      {
        kind: offer,
        targets: [precognition],
        behaviour: secret,
        situation: Ask about the future,
        success: An answer or a clue comes to you.,
        failure: "Nothing clear comes, or on a Botch something misleading.",
      }
