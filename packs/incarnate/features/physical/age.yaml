name: Age
type: feature
icon: sands-of-time
description: |
  The years have taught you much and taken their fee from your body. If you start play older than 40, you must take the level that matches your age.

  | Level | Age | Strength, Agility and Endurance |
  | --- | --- | --- |
  | 1 | 41–55 | −5 each |
  | 2 | 56–70 | −10 each |
  | 3 | 71–80 | −15 each |
  | 4 | 81–90 | −20 each |
  | 5 | 91+ | −25 each |

  The loss may take an Attribute below the usual starting minimum, but must leave at least 5. The reduced rating is the one that limits your Skills. Spend the CP you gain however you like, including on raising those Attributes again.

  If an Epiphany or Surge changes your age in play, the penalties shift to match, but your CP do not.
system:
  category: physical
  minLevel: 1
  maxLevel: 5
  tiers:
    - { level: 1, label: 41–55, cost: -30 }
    - { level: 2, label: 56–70, cost: -60 }
    - { level: 3, label: 71–80, cost: -90 }
    - { level: 4, label: 81–90, cost: -120 }
    - { level: 5, label: 91+, cost: -150 }
  rules:
    decline: { kind: rating, behaviour: lasting, targets: [strength, agility, endurance], value: -5, perLevel: true }
    band: { kind: rating, targets: [age-band], value: 1, perLevel: true }
