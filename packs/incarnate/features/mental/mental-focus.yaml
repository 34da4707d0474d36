name: Mental Focus
type: feature
icon: concentration-orb
description: |
  You can shut out the world at will. Distractions never penalise your checks, and lengthy tasks take you 10% less time.
system:
  category: mental
  cost: 20
  rules:
    focus: { kind: check, behaviour: ignore-penalty, targets: [all], situation: The penalty is for distraction }
