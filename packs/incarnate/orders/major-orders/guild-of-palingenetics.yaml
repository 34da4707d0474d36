name: Guild of Palingenetics
type: order
icon: gears
description: |
  For the Guild, a mystery is a problem that has not yet had enough work. Its members put reincarnation to the test of hypothesis and experiment, keep an open mind about the answer, and report their results to colleagues even when the public cannot be told. They scorn New Age mysticism and are content to wait for posterity's thanks. Their Influence lies in the Academic domain.

  **Origin.** It began in London in 1730 as one more learned society of the Enlightenment, with rebirth for its field.

  **Where.** It runs research centres in Baltimore, Berlin, Cambridge, Edinburgh, Moscow, Poitiers, Providence and San Diego. Members are found around the world, most of them at American, British and Western European universities.

  **Who joins.** Life scientists, social scientists and the occasional engineer; the exact sciences lean towards the [Gödelians](order:godelians). Westerners are the majority in a very mixed membership.
system:
  nicknames: Palingeneticists
  symbol: Gear enclosing smaller gears
  skills:
    - biology
    - psychology
    - anthropology
    - sociology
    - research
  features:
    - influence
    - absent-minded
    - oblivious
    - easily-distracted
    - shy
  allies:
    - godelians
  opponents:
    - society-of-ouroboros
