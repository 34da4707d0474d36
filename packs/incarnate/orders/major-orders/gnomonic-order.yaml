name: Gnomonic Order
type: order
icon: sundial
description: |
  Gnomonics see one pattern at three scales: the Cadence of a day, the Small Cycle of a life and the Great Cycle of history, all turning in the same spiral. What happened to a past life will therefore have its echo in this one, and should be studied. As wardens of the Pendulum of Life they treat timekeeping as a devotion, through which a person consents to their moment in history and is joined to the cosmos. Their Fortune Telling is astrology, and their Appraise that of the antiquarian.

  **Origin.** Orthodox and monastic in character, the Order was set up in Constantinople in 1320 to pass late Byzantium's knowledge of history westward.

  **Where.** Its heartland is the Black Sea coast, and it thrives wherever Orthodoxy or monastic life runs deep. The foremost temples are in Bologna, Bucharest, New York, Odessa, Sofia, Sparta, Tbilisi and Toronto.

  **Who joins.** Historians and other keepers of records, alongside a large body of Orthodox Christians.
system:
  nicknames: Gnomonics
  symbol: Sundial
  skills:
    - meditation
    - instruction
    - theology
    - fortune-telling
    - history
    - appraise
  features:
    - anachronism
    - reprise
    - mental-focus
    - possession-prone
  allies:
    - potamic-order
  opponents:
    - godelians
    - extemporists
