name: Escapology
type: skill
icon: breaking-chain
description: |
  Ropes and cuffs seldom hold you, and you can fit through gaps that look too small. The GM calls for a check when you slip a restraint or wriggle into or out of a cramped space.
system:
  limit: agility
