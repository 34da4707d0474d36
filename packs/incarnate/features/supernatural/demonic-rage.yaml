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
  rules:
    rage: { kind: activation, situation: Enter the rage, success: "After a full minute, the fury has you." }
    might: { kind: rating, targets: [strength, agility, endurance], value: 40, during: rage }
    restraint:
      {
        kind: offer,
        targets: [will],
        behaviour: ends,
        times: 3,
        during: rage,
        situation: Hold back this round,
        success: You may do something other than attack this round.,
        failure: You must attack someone this round.,
      }
    awake: { kind: behaviour, behaviour: waking, during: rage }
