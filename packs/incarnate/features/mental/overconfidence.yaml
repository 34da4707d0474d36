name: Overconfidence
type: feature
icon: icarus
description: |
  It seldom occurs to you that you might fall short. You rate your chance at any task at least 20 points too high, and checks to notice your own faults, or mistakes in your work, take −20.
system:
  category: mental
  cost: -20
  rules:
    faults:
      {
        kind: check,
        targets: [perception, intelligence, skills, untrained],
        value: -20,
        situation: Noticing your own mistakes,
      }
