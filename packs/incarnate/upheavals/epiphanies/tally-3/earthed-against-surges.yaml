name: Earthed Against Surges
type: mark
icon: lightning-shield
description: |
  A Current that goes astray now finds a safer way out of you. You gain [Surge Resistance](feature:surge-resistance) at no cost.
system:
  kind: epiphany
  tally: 3
  results:
    note:
      kind: note
      text: Surges find you harder to harm.
    grant: { kind: grant, slug: surge-resistance }
