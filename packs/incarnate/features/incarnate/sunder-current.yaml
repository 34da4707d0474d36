name: Sunder Current
type: feature
icon: scissors
description: |
  A thought is enough to cut you loose. You can end any number of your Channels instantly, with no check and even out of turn. That includes [The Beast Reborn](feature:the-beast-reborn), which otherwise takes a Will check to dismiss.

  Other Incarnates must spend a miscellaneous action on each Channel they end (house rule).
system:
  category: incarnate
  cost: 15
  rules:
    sunder: { kind: behaviour, behaviour: sunder }
