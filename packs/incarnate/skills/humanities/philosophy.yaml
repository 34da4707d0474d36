name: Philosophy
type: skill
icon: philosopher-bust
description: |
  You are schooled in the questions of what exists, what is right and what follows from what. Make a check to expose a fallacy, untangle a moral problem or follow a difficult doctrine of the soul.
system:
  limit: intelligence
