name: Death Wish
type: feature
icon: life-in-the-balance
description: |
  Some part of you courts destruction and steers you towards harm, whether you know it or not. It may be illness or a hunger for thrills, and need not be a love of pain. When failing a check would put you at real risk of death or grave injury, that check takes −20.
system:
  category: mental
  cost: -40
  rules:
    risk: { kind: check, targets: [all], value: -20, situation: Failure risks death or grave injury }
