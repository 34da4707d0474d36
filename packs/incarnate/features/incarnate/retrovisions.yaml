name: Retrovisions
type: feature
icon: film-strip
description: |
  Your flashbacks have a point to make about your Destiny. At least once a story, the GM shows you a scene from a past life that holds a clue to your present aims or to something important in that life.

  You choose neither the moment nor the subject, but you can shut a vision out with a Will check.

  **Thema:** +2.
system:
  category: incarnate
  cost: 35
  rules:
    refuse:
      {
        kind: offer,
        targets: [will],
        situation: Shut out a vision,
        success: You shut the vision out.,
        failure: The vision runs its course.,
      }
    thema: { kind: rating, targets: [thema], value: 2 }
