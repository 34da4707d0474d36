name: Deep Sleeper
type: feature
icon: sleepy
description: |
  Sleep comes easily and lets go slowly. With less than 9 unbroken hours of it, you take −5 on all checks the following day. Being woken abruptly leaves you in a fog for an hour, during which all checks take −15.
system:
  category: physical
  cost: -15
  rules:
    unrested: { kind: activation, situation: Sleep less than 9 hours, lasts: 86400, success: You are tired all day. }
    tired: { kind: check, during: unrested, targets: [all], value: -5 }
    woken: { kind: activation, situation: Wake abruptly, lasts: 3600, success: You are in a fog for an hour. }
    groggy: { kind: check, during: woken, targets: [all], value: -15 }
