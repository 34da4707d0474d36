name: Grotesque
type: feature
icon: frankenstein-creature
description: |
  People recoil from your looks before they learn anything else about you. Until someone knows you well, your Charisma checks with them take −20. Fear has its uses: if you have learned [Browbeat](skill:browbeat), its checks gain +20.

  You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: -35
  yoke: never
  rules:
    looks: { kind: check, targets: [charisma], value: -20, situation: They do not know you well }
    menace: { kind: check, targets: [browbeat], except: [untrained], value: 20 }
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
