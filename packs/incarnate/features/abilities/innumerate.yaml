name: Innumerate
type: feature
icon: abacus
description: |
  Numbers slide out of your grasp, and any sum that goes past ten will very likely come out wrong. You cannot buy [Mathematics](skill:mathematics), and you take −20 on checks with [Appraise](skill:appraise), [Astronomy](skill:astronomy), [Bargain](skill:bargain), [Finance](skill:finance) and [Game Playing](skill:game-playing).
system:
  category: abilities
  cost: -20
  rules:
    numbers: { kind: check, targets: [appraise, astronomy, bargain, finance, game-playing], value: -20 }
    mathematics: { kind: exclude, targets: [mathematics] }
