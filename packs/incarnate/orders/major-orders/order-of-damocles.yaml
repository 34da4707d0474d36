name: Order of Damocles
type: order
icon: pendulum-swing
description: |
  Where other Incarnates fight their Frailty, Damocleans welcome it. They believe that owning a weakness cleanses the soul, that evil works through pride, and that Tranquility is closed to anyone who disowns part of their nature. Success, they say, comes of giving up the struggle. They set great store by [Calibrate the Fulcrum](ritual:calibrate-the-fulcrum), which keeps them back from Discord.

  **Origin.** A Dutch secret society, formed in Amsterdam in 1827. Members tell a grander story, in which a Ptolemaic pharaoh created them to spread Greek thought, and they style themselves an Elder Order from which younger ones descend.

  **Where.** The leading chapterhouses are in Amsterdam, Edinburgh, New York City, Rome and Seattle. The Order reaches across Europe and into some of America.

  **Who joins.** Incarnates who find its philosophy in keeping with their own beliefs. They enter a closely guarded body with deep reserves of money and learning.
system:
  nicknames: Damocleans
  symbol: Sword
  skills:
    - occult
    - bureaucracy
    - debate
    - law
  features:
    - lackluster-destiny
    - frequent-fermata
    - stigmata
    - fanatic
  allies:
    - society-of-ouroboros
  opponents:
    - potamic-order
