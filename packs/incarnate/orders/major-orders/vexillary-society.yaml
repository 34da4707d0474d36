name: Vexillary Society
type: order
icon: knight-banner
description: |
  The Heralds want every Incarnate on earth in one fellowship. Scattered and quarrelling, they argue, their kind can neither withstand an uncomprehending world nor arrive at Tranquility. So they search out people who have yet to wake to their Destiny, keep records on the other Orders and carry word between them. They study Occult for the lore of Incarnates, and their Influence lies in the Occult domain.

  **Origin.** Portuguese Incarnates, with many Dutch partners, launched the Society in Lisbon in 1495, to look for others like themselves in Africa and the Americas as Europe's ships reached them.

  **Where.** On every continent, and most of all where large and varied populations meet. Amsterdam, Beijing, Casablanca, Chicago, Jakarta, Johannesburg, Lisbon, Rio de Janeiro, St. Petersburg and Vancouver all have important forums.

  **Who joins.** Recruiters and go-betweens from all over the world, many still of Portuguese or Dutch descent.
system:
  nicknames: Heralds, Vexillaries
  symbol: Oriflamme in red and gold
  skills:
    - counsellor
    - psychology
    - occult
    - language
  features:
    - reputation
    - influence
    - favour
    - orators-voice
    - mentor
  allies:
    - canonic-ensemble
  opponents:
    - society-of-ouroboros
