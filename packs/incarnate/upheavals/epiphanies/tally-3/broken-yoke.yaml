name: Broken Yoke
type: mark
icon: breaking-chain
description: |
  You learn to take the gift and leave the burden. No Channel ever again brings a past life's Disadvantages with it. Unlike [Decoupled Yoke](feature:decoupled-yoke), this needs no Will check.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Your Channels no longer carry Disadvantages.
    keep: { kind: keep }
  rules:
    unyoked: { kind: behaviour, behaviour: no-yoke }
