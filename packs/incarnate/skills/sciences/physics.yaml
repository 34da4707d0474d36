name: Physics
type: skill
icon: atom
description: |
  You know the laws that govern forces, energy and the material world. The GM calls for a check when you calculate a trajectory, interpret an experiment or decide whether something you saw has a natural explanation.
system:
  limit: intelligence
