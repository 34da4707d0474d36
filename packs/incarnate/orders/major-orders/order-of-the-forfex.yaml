name: Order of the Forfex
type: order
icon: scissors
description: |
  Forficates police their own kind. Convinced that a single reckless Incarnate could turn an intolerant world against the rest, they will do whatever it takes to find offenders and exact a penalty equal to the offence. They do not consider mercy theirs to give, and no Order stands with them. Their sentences include the [Brand of Justice](ritual:brand-of-justice), [Block Incarnation](ritual:block-incarnation) and, rarely, the [Ultimate Sanction](ritual:ultimate-sanction).

  **Origin.** Turin, 1585. With witch trials raging through Switzerland and western Italy, a few careless Incarnates were putting all their neighbours in danger, and the Order arose to stop them.

  **Where.** It operates in Italy, Russia and the United States, and has its principal offices in Atlanta, Denver, Moscow, Rome, Vladivostok and Zurich.

  **Who joins.** People of all backgrounds who are ready to travel wherever the next threat appears.
system:
  nicknames: Forficates
  symbol: Scissors
  skills:
    - firearms
    - security
    - police-procedure
    - browbeat
  features:
    - possession-resistance
    - behemoth
    - vengeance
    - twisted-worldview
  opponents:
    - chosen-of-yama
    - church-of-christ-reborn
