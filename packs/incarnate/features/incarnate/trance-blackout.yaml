name: Trance Blackout
type: feature
icon: knocked-out-stars
description: |
  Other Incarnates at least get to watch while they are possessed. You go dark. The past life has your body to itself, and you wake knowing nothing of what it did. Possession lasts no longer and no shorter than usual.
system:
  category: incarnate
  cost: -50
  rules:
    blackout: { kind: behaviour, behaviour: blackout }
