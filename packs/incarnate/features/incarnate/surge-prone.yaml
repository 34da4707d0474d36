name: Surge Prone
type: feature
icon: lightning-storm
description: |
  When your Current goes wrong, it always goes through you. After a Botch on a Channel check, your Surge tally starts at 1 instead of 0. Make Thema checks as usual to see how far it climbs; even if the first succeeds, you suffer a Surge.

  Surges can kill, so take this with care. You cannot also have [Surge Resistance](feature:surge-resistance) (house rule).
system:
  category: incarnate
  cost: -75
  rules:
    tally: { kind: rating, targets: [surge-tally], value: 1 }
    excludes: { kind: exclude, targets: [surge-resistance] }
