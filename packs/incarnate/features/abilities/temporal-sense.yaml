name: Temporal Sense
type: feature
icon: pocket-watch
description: |
  A clock runs somewhere inside you and needs no outside clue. Pass a Perception check to learn either the time of day, to within 15 minutes, or how long ago something happened, to within 5% of the true interval.
system:
  category: abilities
  cost: 10
