name: Possession Resistance
type: feature
icon: locked-door
description: |
  You are hard to evict from your own body. When a past life scores a Feat on its Will check for possession, make a Will check of your own at once. If you succeed, you are not possessed.

  If it does take over, you gain +10 on your later Will checks to regain control.

  You cannot also have [Possession Prone](feature:possession-prone) (house rule).
system:
  category: incarnate
  cost: 40
  rules:
    resist: { kind: behaviour, behaviour: possession-resistance }
    regain: { kind: check, targets: [regain], value: 10 }
    excludes: { kind: exclude, targets: [possession-prone] }
