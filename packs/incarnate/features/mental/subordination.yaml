name: Subordination
type: feature
icon: puppet
description: |
  A person or group close to you has a hold on your heart. Refusing anything they ask takes a Will check at −30, however unfair the demand and however much it harms you.
system:
  category: mental
  cost: -20
  subject: text
  subjectLabel: Whom you obey
  repeatable: true
  rules:
    refuse:
      {
        kind: offer,
        targets: [will],
        value: -30,
        situation: Refuse a demand,
        success: You say no.,
        failure: You do as you are asked.,
      }
