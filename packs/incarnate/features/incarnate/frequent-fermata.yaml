name: Frequent Fermata
type: feature
icon: pause-button
description: |
  Your Fugue keeps halting one note short of Resolution. Whenever you earn a Sigil, by whatever means, make a Will check at −20.

  - **Any success:** you gain the Sigil.
  - **Fail:** you gain no mark, yet your Balance still returns to your Fulcrum as usual.
  - **Botch:** as a Fail, and you gain a Stigma.

  A mark is converted only once: [Discordant Reprieve](feature:discordant-reprieve) cannot avert this Stigma, and a Sigil won through that Feature needs no check here.

  **Thema:** −5.
system:
  category: incarnate
  cost: -20
  rules:
    fermata: { kind: behaviour, behaviour: fermata, value: -20 }
    thema: { kind: rating, targets: [thema], value: -5 }
