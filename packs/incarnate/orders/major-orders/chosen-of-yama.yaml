name: Chosen of Yama
type: order
icon: meditation
description: |
  The Chosen teach that every person and every animal is reborn, and that an Incarnate is simply one of the few strong enough in spirit to notice. Karma links the lives: earlier deeds made this one, and its goodness will set the quality of the next. Their goal is the perfection of the spirit that leads to Nirvana, their name for Tranquility. Their Fortune Telling takes the form of astrology.

  **Origin.** The Order came out of New York City's counterculture in 1966, joining Indian thought to a Western hope for progress and harmony.

  **Where.** It is a North American Order, with its main centres of holistic learning in Boston, Los Angeles, New York City and Toronto.

  **Who joins.** Western seekers, many of whom met Hindu ideas of karma and rebirth through the New Age movement. Their numbers are small but rising fast.
system:
  nicknames: The Chosen
  symbol: Mandala
  skills:
    - instruction
    - meditation
    - fortune-telling
  features:
    - scandalized
    - pacifist
    - the-beast-reborn
  allies:
    - folk-of-the-tree
  opponents:
    - clan-of-the-wheel
    - society-of-ouroboros
    - order-of-the-forfex
