name: Film
type: skill
icon: clapperboard
description: |
  You know how films are made and how the cinema came to be what it is. The GM calls for a check when you take charge of a production as director or producer, or try to place an old reel by its technique.
system:
  limit: intelligence
