name: Scarred Channel
type: mark
icon: scar-wound
description: |
  The way to your past lives heals narrower than it was. Take 10 from your Channel. Time will not restore it, but you can make up the loss with experience.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: Your Channel falls by 10.
    scar: { kind: scar-channel, value: -10 }
