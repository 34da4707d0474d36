name: Order of St. Elmo
type: order
icon: lightning-storm
description: |
  Erasmians believe that the universe is electricity, that the soul is an indestructible charge, and that to Channel is to close a circuit between lives. The body being mere matter, they risk it readily for a good cause and expect to wake in a world improved by the fight. Their memories have shown them how wretched and unchanging most of history was, so they side with change. They take Pilot for boats, and their typical Addiction is to the Rush.

  **Origin.** Sailors of America's Atlantic coast founded it in 1750 as an occult guild, in Charleston and Philadelphia. Democracy and revolution became its business later.

  **Where.** It is thickest on that same coast, with large followings in France, Italy and Latin America. The key cells are in Bogotá, Bordeaux, Charleston, Houston, Managua, Naples, Philadelphia and Quebec.

  **Who joins.** Liberals, libertarians and outright revolutionaries.
system:
  nicknames: Erasmians, Corposants
  symbol: Weather vane
  skills:
    - politics
    - pilot
    - mechanical-engineer
    - astronomy
  features:
    - surge-resistance
    - addiction
    - sunder-current
    - visible-chroma
  allies:
    - path-of-the-phoenix
  opponents:
    - canonic-ensemble
    - hesternal-society
