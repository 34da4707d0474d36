name: Phantom Menace
type: feature
icon: floating-ghost
description: |
  One of the restless dead has made you its victim and misses no chance to plague you. It may have a grievance from its lifetime, or you may simply have crossed its path. It commands at least a few small powers, enough to trouble your sleep or fill a room with strange sounds, and is more likely to haunt your home or workplace than to follow you about.

  Apart from you, only a [Spiritualist](feature:spiritualist) can see or hear it.
system:
  category: supernatural
  cost: -40
  narrative: true
