name: Discern Lineage
type: ritual
icon: family-tree
description: |
  Another Incarnate, entranced, writes out the whole line of their past lives for you, even against their wishes.

  **Needs.** Parchment, a quill, and ink mixed with the target's blood.

  1. You make a [Hypnosis](skill:hypnosis) check. The target's Will supports it if they cooperate, and resists it if they do not.

  On a success, you prompt them to draw a chart like a family tree, running from the present back to the earliest life. From it you learn each one's name, dates of birth and death, and Rapport. That is enough to identify a [Blocked Incarnation](feature:blocked-incarnation) or unmask a [False Incarnation](feature:false-incarnation).
system:
  cost: 25
  target: other
  steps:
    entrance:
      order: 1
      label: Hypnotise the target
      traits: [hypnosis]
      against: target:will
      support: target:will
      behaviours: [willing]
  results:
    chart:
      step: entrance
      on: [success]
      who: target
      kind: reveal-lives
    fail:
      step: entrance
      on: [failure]
      kind: note
      text: The parchment stays blank.
