name: Folk of the Tree
type: order
icon: tree-roots
description: |
  The Elderfolk keep their ancestors alive by keeping their ways: the old songs, the Elder Dance, the knowledge passed from mouth to ear. They can consult those ancestors directly, and so have no patience with the idea that wisdom began with writing. Promises of progress leave them cold, for the land and the spirits have no need of it.

  **Origin.** In 1890, Indigenous people from Africa, North America and Polynesia met in London, the heart of the empire they meant to resist. They feared that British rule would wipe out their own traditions of rebirth.

  **Where.** The great houses are in Auckland, Honolulu, Lagos, Nairobi, Phoenix and Winnipeg. The Folk are spread through Canada, the United States and the lands Britain colonised.

  **Who joins.** No ancestry or language is required. Members are prominent in campaigns for Indigenous rights throughout English-speaking countries.
system:
  nicknames: Elderfolk
  symbol: Uprooted tree
  skills:
    - woodcraft
    - botany
    - folklore
  features:
    - hexed
    - illiterate
    - spiritualist
    - animal-affinity
  allies:
    - potamic-order
    - chosen-of-yama
  opponents:
    - pedigree-of-the-lotus
