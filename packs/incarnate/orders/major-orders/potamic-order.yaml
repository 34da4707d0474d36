name: Potamic Order
type: order
icon: river
description: |
  Potamics picture time as a river that bends often and never runs backward. Power is carried down to them from the lives upstream, and with it a knowledge of antiquity that they think no outsider can match. What lies ahead is already fixed and cannot be seen, so they dismiss any scheme to alter time or history as both reckless and doomed.

  **Origin.** The temples and mysteries of Egypt so awed some of Napoleon's soldiers that they founded the Order in Cairo in 1799, during his campaign there.

  **Where.** Budapest, Cairo, Memphis, New Orleans and Paris host the main chapters. Most Boatmen live in Africa, Europe or the southern United States.

  **Who joins.** Christians and Muslims together, with a minority of other faiths, chiefly traditional African ones. Many Black Americans value the Order as a tie to Africa.
system:
  nicknames: Boatmen, Potamics
  symbol: Hieroglyph for water
  skills:
    - occult
    - meditation
    - hypnosis
  features:
    - library
    - mentor
    - foreboding-shiver
    - rite-dependence
  allies:
    - order-of-damocles
    - folk-of-the-tree
  opponents:
    - extemporists
    - godelians
