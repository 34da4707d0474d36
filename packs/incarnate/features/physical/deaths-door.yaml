name: Death's Door
type: feature
icon: heaven-gate
description: |
  Life clings to you. At 0 hit points you fall unconscious as anyone would, but you do not make the usual Endurance check every five minutes to survive.

  For the first 24 hours, you need no check at all. After that, make one Endurance check a day until you receive medical attention: the first at −10, the next at −20, and so on. If you fail one, you die. Left untended for long enough, you will die of thirst in any case.
system:
  category: physical
  cost: 40
  rules:
    linger: { kind: behaviour, behaviour: deaths-door, value: -10 }
