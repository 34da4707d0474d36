name: Discordant Reprieve
type: feature
icon: life-buoy
description: |
  At the very bottom, you can still catch yourself. When your Balance falls to 0 and you would gain a Stigma, make a Will check at −30.

  - **Feat:** you gain a Sigil in place of the Stigma. [Frequent Fermata](feature:frequent-fermata) cannot take it from you.
  - **Any other success:** you are Reprieved and gain no mark.
  - **Fail or Botch:** you gain the Stigma.

  Your Balance then returns to your Fulcrum as usual. A Stigma from any other cause allows no check.

  **Thema:** +5.
system:
  category: incarnate
  cost: 20
  rules:
    reprieve: { kind: behaviour, behaviour: reprieve, value: -30 }
    thema: { kind: rating, targets: [thema], value: 5 }
