name: Canonic Ensemble
type: order
icon: lyre
description: |
  Canons are peacemakers, bound to end the quarrels they find and to guard any calm that already holds. They think of humanity as players in one vast piece of music, which cannot come to Resolution while the parts clash. Music itself they prize as the highest mark of the human mind, and the best way for Incarnates to voice what they share.

  **Origin.** As the Peace of Westphalia closed the Thirty Years War, a few Dutch, German and Spanish Incarnates resolved to keep it from unravelling. They formed the Ensemble in 1650 at Münster, then in the Holy Roman Empire and today in Hanover.

  **Where.** Brussels, Geneva, La Paz, Montreal, Philadelphia and Trieste are leading centres. Canons live across Western Europe and South America, and in the parts of North America where English is not the main language.

  **Who joins.** Christians for the most part, with Catholics and Protestants side by side in every region. Many work with the United Nations or other bodies devoted to peace, and for a hundred years they have urged the learning of languages as a way to prevent war.
system:
  nicknames: Canons
  symbol: Lyre
  skills:
    - musical-instrument
    - singing
    - language
    - counsellor
  features:
    - perfect-pitch
    - orators-voice
    - eternal-love
  allies:
    - vexillary-society
    - pedigree-of-the-lotus
    - church-of-christ-reborn
  opponents:
    - order-of-st-elmo
