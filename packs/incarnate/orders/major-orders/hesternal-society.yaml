name: Hesternal Society
type: order
icon: moon
description: |
  Hesternalists are sure that the best is over. The world is sinking, perhaps towards its end, and any upturn is too far off to be of comfort. They give themselves instead to celebrating the Golden Ages, look to their mighty past lives for guidance, and call on the Thema to bring back a moment of the old splendour when their own strength falls short. They use Appraise as antiquarians, Fortune Telling as astrologers, and Occult for the lore of Incarnates.

  **Origin.** The French Incarnates who started the Society in Paris in 1420 were Renaissance optimists, hoping to build the future on Greek and Roman lines. Their admiration for antiquity has since soured into a doctrine of decay.

  **Where.** Dakar, Florence, Guatemala City, Kigali, Mexico City, Paris and Rome are its main centres. Well established in Central America, France, French West Africa and Spain, it is gaining ground in faded powers such as England and Italy.

  **Who joins.** Those who feel that a greater age lies behind them. Its account of decline has drawn many Maya and Aztec Incarnates.
system:
  nicknames: Hesternalists
  symbol: Waning crescent moon
  skills:
    - instruction
    - history
    - appraise
    - fortune-telling
    - occult
  features:
    - anachronism
    - experienced-incarnation
    - the-bitch-is-back
    - possession-prone
  allies:
    - austere-order-of-oxen
    - clan-of-the-wheel
  opponents:
    - order-of-st-elmo
