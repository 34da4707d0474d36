name: Discern the Ancient Soul
type: ritual
icon: aura
description: |
  You make a pattern that betrays who has a Thema. It finds Incarnates who have yet to awaken, and exposes Mediums, who only claim to be Incarnates.

  **Needs.** Special dyes and inks, with which you work an intricate abstract design onto a flag, a garment or some other cloth. Any other object of craft will also serve.

  1. You make a check with the Skill that suits the object, such as [Tailor](skill:tailor), [Weaving](skill:weaving) or [Carpentry](skill:carpentry).

  On a success, the object works for 24 hours. Whenever someone with a Thema so much as glances at it, you see them outlined in faint red light and can judge how strong that Thema is, with no further check. Other people show nothing.

  An Incarnate who recognises the trick may resent being spied on.
system:
  cost: 15
  castingTime: About 1 hour
  target: none
  steps:
    craft:
      order: 1
      label: Work the pattern
      traits: [tailor, weaving, carpentry, carving, leatherworking, pottery, visual-art]
    show:
      order: 1
      label: Show the pattern
      behaviours: [reusable]
      during: pattern
  results:
    pattern:
      step: craft
      on: [success]
      kind: effect
      text: Revealing pattern
      slug: pattern
      lasts: 86400
    fail:
      step: craft
      on: [failure]
      kind: note
      text: The pattern has no power.
    glow:
      step: show
      who: target
      kind: reveal-thema
