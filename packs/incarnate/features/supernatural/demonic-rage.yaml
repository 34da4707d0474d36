name: Demonic Rage
type: feature
icon: daemon-skull
description: |
  Given one full minute, you can work yourself into an unearthly killing fury. While it lasts, your Strength, Agility and Endurance ratings each rise by 40, with no ceiling. Damage, resistance and maximum hit points follow the raised ratings, but wounds you already have remain.

  Every round you must attack someone nearby with whatever is to hand, unless you pass a Will check to do something else. You may pass over a friend beside you for an enemy further off, but when no enemy is left you turn on your allies.

  The fury ends only when you pass three Will checks in a row, each in a different combat round, or when you are unconscious or dead.
system:
  category: supernatural
  cost: 40
