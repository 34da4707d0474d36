name: Church of Christ Reborn
type: order
icon: angel-wings
description: |
  Prelapsarians take their rebirth as an echo of the Resurrection, and their present life as atonement for the earlier ones. What others name the Primordial is to them the Age of Eden, shut away behind a Veil. Angels sing from its far side; each believer hears a calling in the song, and must bring it to those who are not listening.

  Many are convinced that they were once angels themselves, so a False Incarnation here tends to be older than the Primordial itself. Their Influence lies in the Religious domain.

  **Origin.** It began in Stockholm in 1555 as an unorthodox Protestant sect, intent on personal faith and on winning converts.

  **Where.** Its largest congregations meet in Atlanta, Calgary, Dallas, Guatemala City, Kansas City and Stockholm. It is rooted in Scandinavia and the American South, and has followed missionaries into the developing world.

  **Who joins.** Mainly white Protestants of Anglo-Saxon descent, a good number of them fundamentalists.
system:
  nicknames: Prelapsarians
  symbol: Globical cross
  skills:
    - theology
    - counsellor
    - instruction
    - debate
  features:
    - influence
    - false-incarnation
    - lifes-quest
  allies:
    - canonic-ensemble
  opponents:
    - folk-of-the-tree
    - order-of-the-forfex
