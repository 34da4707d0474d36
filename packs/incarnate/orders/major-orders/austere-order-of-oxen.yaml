name: Austere Order of Oxen
type: order
icon: bull
description: |
  To the Oxen, guilt does not die with the body. A Thema is a single soul, so whoever carries it today answers for every wrong done in its earlier lives. They read their Stigmata as a list of work outstanding, and count no one mended until the whole line is.

  **Origin.** The Order dates from 1395, when a heretic monk, the Blessed Neil Clancy, was on the roads of Ireland. He taught that people could be redeemed by confessing what their former selves had done.

  **Where.** Its chief temples stand in Dublin, Boston and Sydney. It is strongest in Ireland and wherever Irish Catholics have settled, with a thinner following among Christians of the developing world.

  **Who joins.** Officially any denomination is welcome. In practice most Oxen are Catholic, and many are Irish.
system:
  nicknames: Aurochs, Oxen
  symbol: Yoke
  skills:
    - meditation
    - theology
    - torture
  features:
    - weighty-yoke
    - consonant-incarnation
    - displaced-fulcrum
  allies:
    - hesternal-society
  opponents:
    - order-of-damocles
