name: Entrepreneur
type: feature
icon: briefcase
description: |
  Commerce makes sense to you. Add +10 to each of these Skills that you have learned: [Appraise](skill:appraise), [Bargain](skill:bargain), [Bureaucracy](skill:bureaucracy) and [Finance](skill:finance).
system:
  category: abilities
  cost: 30
  rules:
    business: { kind: check, targets: [appraise, bargain, bureaucracy, finance], except: [untrained], value: 10 }
