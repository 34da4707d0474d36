name: Path of the Phoenix
type: order
icon: fire-silhouette
description: |
  The Risen see death as a fire that purifies, and each birth as a return to unfinished work in a changed world. Their strength and knowledge were paid for by earlier lives. They honour that debt by remembering every sacrifice, and by living and learning so that the Thema they hand on is the richer for it. Their Pharmacy is the alchemist's kind.

  **Origin.** Soldiers from every side of Europe's Great War came together in Krakow in 1947, wanting to raise something better from the ruins.

  **Where.** The Path's centres, called crucibles, lie mostly in Europe and North America. Among the greatest are Albuquerque, Coventry, Dresden, Jerusalem, Miami and New York City.

  **Who joins.** Typically, Incarnates who come back quickly, with barely an Interlude from one life to the next.
system:
  nicknames: The Risen
  symbol: Phoenix
  skills:
    - occult
    - meditation
    - fortune-telling
    - pharmacy
  features:
    - visible-chroma
    - decoupled-yoke
    - modern-incarnation
    - curiosity
  allies:
    - order-of-st-elmo
  opponents:
    - guild-of-palingenetics
