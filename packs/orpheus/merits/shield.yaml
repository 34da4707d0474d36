name: Shield
type: merit
icon: magic-shield
description: |
  The body you leave behind as a [Sleeper](lament:sleeper) or [Skimmer](lament:skimmer) is no easy lodging for a Spectre.

  Whenever something tries to possess you, roll Wits + Stamina. On a success you know of it, and can hurry back if you have the means. While you are projecting, each attempt on your body loses dice, and from three dots it wounds the intruder as well.

  |Dots|Possession roll|Damage per attempt|
  |-|-|-|
  |1|−1 die|None|
  |2|−2 dice|None|
  |3|−3 dice|3 lethal|
  |4|−4 dice|5 lethal|
  |5|−5 dice|10 lethal|

  From four dots, you also sense anyone who comes too near your empty body.
system:
  maxLevel: 5
  steps:
    notice: { order: 1, label: Notice a possession, traits: [wits, stamina], behaviours: [reflexive] }
    repel: { order: 2, label: Wound the intruder, least: 3 }
    watch: { order: 3, label: Watch over the body, least: 4 }
  results:
    aware: { step: notice, on: [success], text: "Knows of the attempt at possession." }
    unaware: { step: notice, on: [failure], text: "Notices nothing." }
    wounds-3: { step: repel, on: [level-3], who: target, kind: lethal, value: 3 }
    wounds-4: { step: repel, on: [level-4], who: target, kind: lethal, value: 5 }
    wounds-5: { step: repel, on: [level-5], who: target, kind: lethal, value: 10 }
    near: { step: watch, text: "Senses anyone who comes too near the empty body." }
  rules:
    guard: { targets: [possess], value: -1, perLevel: true, behaviour: guards-body }
