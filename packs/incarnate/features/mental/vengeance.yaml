name: Vengeance
type: feature
icon: bloody-sword
description: |
  You were wronged, and the debt is never far from your thoughts. When a chance of revenge appears, you seize it on the spot unless you pass a Will check at −30.

  Holding back does not settle the matter. If you do not keep working towards your revenge, the GM may call for more Will checks.
system:
  category: mental
  cost: -20
  subject: text
  subjectLabel: Who wronged you
  repeatable: true
  rules:
    refrain:
      {
        kind: offer,
        targets: [will],
        value: -30,
        situation: Pass up revenge,
        success: You bide your time.,
        failure: You seize the chance.,
      }
