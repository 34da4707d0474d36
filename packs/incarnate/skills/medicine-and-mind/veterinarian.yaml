name: Veterinarian
type: skill
icon: paw-heart
description: |
  You are a doctor to animals. The GM calls for a check when you must discover what ails a creature, or tend its wounds or its sickness.
system:
  limit: intelligence
