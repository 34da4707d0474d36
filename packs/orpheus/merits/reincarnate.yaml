name: Reincarnate
type: merit
icon: ouroboros
description: |
  Death shook loose memories of a life that was not this one.

  When you take this Merit, at one to five dots, share its dots among Skills that your earlier self had, and give one of those Skills a Specialty. Three dots might be Drive 2 (Trucks) and Survival 1. The choice is permanent, but dots bought later can raise a remembered Skill or add a new one.

  Once a session, you may spend 1 Willpower point to use a remembered Skill rating in place of your own for one roll.
system:
  maxLevel: 5
  rules:
    recall: { kind: behaviour, behaviour: recall }
