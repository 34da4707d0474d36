name: Deep Sleeper
type: feature
icon: sleepy
description: |
  Sleep comes easily and lets go slowly. With less than 9 unbroken hours of it, you take −5 on all checks the following day. Being woken abruptly leaves you in a fog for an hour, during which all checks take −15.
system:
  category: physical
  cost: -15
