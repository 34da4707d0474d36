name: Horrid Flashbacks
type: feature
icon: screaming
description: |
  Your past lives show you their worst hours and little else. At least once a story you suffer a flashback of grief or horror, and no Will check can cut it short.

  The dread it leaves gives you −10 on all checks other than Thema checks. After one week, and once a week from then on, you may make a Will check to shake the penalty off.

  **Thema:** +2.
system:
  category: incarnate
  cost: -40
  rules:
    horrid: { kind: behaviour, behaviour: horrid }
    flashback:
      { kind: activation, situation: Suffer a horrid flashback, success: "The vision ends, but the dread stays." }
    dread: { kind: check, targets: [all], value: -10, during: flashback }
    recover:
      {
        kind: offer,
        targets: [will],
        behaviour: ends,
        lasts: 604800,
        during: flashback,
        situation: Shake off the dread,
        success: The dread lifts.,
        failure: The dread stays for another week.,
      }
    thema: { kind: rating, targets: [thema], value: 2 }
