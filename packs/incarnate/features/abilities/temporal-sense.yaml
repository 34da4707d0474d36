name: Temporal Sense
type: feature
icon: pocket-watch
description: |
  A clock runs somewhere inside you and needs no outside clue. Pass a Perception check to learn either the time of day, to within 15 minutes, or how long ago something happened, to within 5% of the true interval.
system:
  category: abilities
  cost: 10
  rules:
    clock:
      {
        kind: offer,
        targets: [perception],
        situation: Tell the time,
        success: You know the time to within 15 minutes.,
        failure: You cannot be sure of the time.,
      }
    interval:
      {
        kind: offer,
        targets: [perception],
        situation: Judge how long it has been,
        success: You know the interval to within 5%.,
        failure: You have lost track.,
      }
