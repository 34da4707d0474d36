name: Clan of the Wheel
type: order
icon: cartwheel
description: |
  Every member of the Clan lives awaiting a verdict. When a Small Cycle closes, Yen-Wang-Yeh, the Great Judge, decides whether the soul has earned another turn on the Wheel of Transmigration, and a Thema found wanting stops there. Members study the virtues that won their past lives his favour and try to measure up, since neither riches nor rank will sway him.

  **Origin.** Chinese labourers in San Francisco founded the Clan in 1892, to rebuild the customs and social bonds of their ancestors in a new country.

  **Where.** It keeps to North America. The principal shrines are in Honolulu, San Francisco, Seattle and Vancouver.

  **Who joins.** People of any descent may now enter if they share its beliefs, but Mandarin is the only language spoken at meetings. The Clan is small and has little to do with outsiders.
system:
  nicknames: The Black Tong
  symbol: Wheel with eight spokes
  skills:
    - meditation
    - poetry
    - law
    - martial-arts
  features:
    - experienced-incarnation
    - reprise
    - weighty-yoke
  allies:
    - hesternal-society
  opponents:
    - chosen-of-yama
